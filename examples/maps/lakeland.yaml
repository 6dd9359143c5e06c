# An invented map for a short game of two to four players.
name: Lakeland
trains: 14
route_points: {1: 1, 2: 2, 3: 4, 4: 7}

cities:
  - {name: Alder, x: 0.05, y: 0.15}
  - {name: Birch Bay, x: 0.45, y: 0.05}
  - {name: Cairn, x: 0.9, y: 0.2}
  - {name: Dunmoor, x: 0.1, y: 0.6}
  - {name: Eel Island, x: 0.5, y: 0.45}
  - {name: Fell, x: 0.95, y: 0.65}
  - {name: Gorse, x: 0.3, y: 0.95}
  - {name: Heron, x: 0.7, y: 0.9}

routes:
  - {a: Alder, b: Birch Bay, length: 3, color: red}
  - {a: Alder, b: Birch Bay, length: 3, color: blue}
  - {a: Alder, b: Dunmoor, length: 2, color: grey}
  - {a: Alder, b: Dunmoor, length: 2, color: grey}
  - {a: Alder, b: Eel Island, length: 4, color: green}
  - {a: Birch Bay, b: Cairn, length: 3, color: yellow}
  - {a: Birch Bay, b: Cairn, length: 3, color: black}
  - {a: Birch Bay, b: Eel Island, length: 2, color: white}
  - {a: Cairn, b: Eel Island, length: 4, color: orange}
  - {a: Cairn, b: Fell, length: 2, color: purple}
  - {a: Cairn, b: Fell, length: 2, color: green}
  - {a: Dunmoor, b: Eel Island, length: 3, color: purple}
  - {a: Dunmoor, b: Gorse, length: 2, color: orange}
  - {a: Dunmoor, b: Gorse, length: 2, color: yellow}
  - {a: Eel Island, b: Fell, length: 3, color: black}
  - {a: Eel Island, b: Gorse, length: 4, color: blue}
  - {a: Eel Island, b: Heron, length: 3, color: grey}
  - {a: Fell, b: Heron, length: 1, color: grey}
  - {a: Fell, b: Heron, length: 1, color: grey}
  - {a: Gorse, b: Heron, length: 3, color: white}
  - {a: Gorse, b: Heron, length: 3, color: red}

tickets:
  - {a: Alder, b: Cairn, points: 6}
  - {a: Alder, b: Fell, points: 7}
  - {a: Alder, b: Gorse, points: 4}
  - {a: Alder, b: Heron, points: 7}
  - {a: Birch Bay, b: Dunmoor, points: 5}
  - {a: Birch Bay, b: Fell, points: 5}
  - {a: Birch Bay, b: Gorse, points: 6}
  - {a: Birch Bay, b: Heron, points: 5}
  - {a: Cairn, b: Dunmoor, points: 7}
  - {a: Cairn, b: Gorse, points: 6}
  - {a: Cairn, b: Heron, points: 3}
  - {a: Dunmoor, b: Fell, points: 6}
  - {a: Dunmoor, b: Heron, points: 5}
  - {a: Fell, b: Gorse, points: 4}
