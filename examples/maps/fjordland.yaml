# A small map with tunnels, ferries and long tickets. Play it with:
#   cardforge play ticket-to-ride-europe --option map=examples/maps/fjordland.yaml
name: Fjordland
trains: 10

cities:
  - {name: Auk, x: 0, y: 0.1}
  - {name: Birch, x: 0.5, y: 0}
  - {name: Cairn, x: 1, y: 0.1}
  - {name: Dunlin, x: 0.1, y: 0.55}
  - {name: Eider, x: 0.5, y: 0.45}
  - {name: Fell, x: 0.9, y: 0.55}
  - {name: Gannet, x: 0.25, y: 1}
  - {name: Heath, x: 0.75, y: 1}

routes:
  - {a: Auk, b: Birch, length: 3, color: grey, locomotives: 1}
  - {a: Auk, b: Dunlin, length: 2, color: grey, locomotives: 2}
  - {a: Auk, b: Eider, length: 4, color: grey, locomotives: 1}
  - {a: Birch, b: Cairn, length: 3, color: red, tunnel: true}
  - {a: Birch, b: Eider, length: 2, color: blue}
  - {a: Birch, b: Eider, length: 2, color: yellow}
  - {a: Cairn, b: Eider, length: 4, color: grey, tunnel: true}
  - {a: Cairn, b: Fell, length: 2, color: grey, tunnel: true}
  - {a: Dunlin, b: Eider, length: 2, color: green}
  - {a: Dunlin, b: Gannet, length: 2, color: white}
  - {a: Eider, b: Fell, length: 2, color: grey, tunnel: true}
  - {a: Eider, b: Gannet, length: 3, color: black}
  - {a: Eider, b: Heath, length: 3, color: purple}
  - {a: Fell, b: Heath, length: 1, color: grey}
  - {a: Gannet, b: Heath, length: 3, color: orange}

tickets:
  - {a: Auk, b: Cairn, points: 8, long: true}
  - {a: Auk, b: Fell, points: 8, long: true}
  - {a: Auk, b: Heath, points: 9, long: true}
  - {a: Cairn, b: Dunlin, points: 8, long: true}
  - {a: Cairn, b: Gannet, points: 8, long: true}
  - {a: Auk, b: Birch, points: 3}
  - {a: Auk, b: Eider, points: 4}
  - {a: Auk, b: Gannet, points: 4}
  - {a: Birch, b: Cairn, points: 3}
  - {a: Birch, b: Dunlin, points: 4}
  - {a: Birch, b: Fell, points: 4}
  - {a: Birch, b: Gannet, points: 5}
  - {a: Birch, b: Heath, points: 5}
  - {a: Cairn, b: Eider, points: 4}
  - {a: Cairn, b: Heath, points: 3}
  - {a: Dunlin, b: Fell, points: 4}
  - {a: Dunlin, b: Heath, points: 5}
  - {a: Eider, b: Gannet, points: 3}
  - {a: Eider, b: Heath, points: 3}
  - {a: Fell, b: Gannet, points: 4}
