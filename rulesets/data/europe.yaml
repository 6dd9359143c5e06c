# The map of Ticket to Ride: Europe. Positions run from 0 to 1, from the top left.
name: Europe
trains: 45
route_points: {1: 1, 2: 2, 3: 4, 4: 7, 6: 15, 8: 21}

cities:
  - {name: Amsterdam, x: 0.3079, y: 0.2907}
  - {name: Angora, x: 0.8759, y: 0.9342}
  - {name: Athína, x: 0.668, y: 0.9333}
  - {name: Barcelona, x: 0.1978, y: 0.8753}
  - {name: Berlin, x: 0.4898, y: 0.328}
  - {name: Brest, x: 0.1103, y: 0.4702}
  - {name: Brindisi, x: 0.544, y: 0.8119}
  - {name: Bruxelles, x: 0.2847, y: 0.3633}
  - {name: Bucuresti, x: 0.7477, y: 0.6569}
  - {name: Budapest, x: 0.5958, y: 0.5477}
  - {name: Cádiz, x: 0.0852, y: 0.9765}
  - {name: Constantinople, x: 0.7992, y: 0.8492}
  - {name: Danzig, x: 0.6043, y: 0.2057}
  - {name: Dieppe, x: 0.2001, y: 0.4252}
  - {name: Edinburgh, x: 0.1447, y: 0.0516}
  - {name: Erzurum, x: 0.957, y: 0.8978}
  - {name: Essen, x: 0.3893, y: 0.3044}
  - {name: Frankfurt, x: 0.3744, y: 0.4142}
  - {name: Kharkov, x: 0.9404, y: 0.4803}
  - {name: København, x: 0.4623, y: 0.1404}
  - {name: Kyïv, x: 0.8052, y: 0.3973}
  - {name: Lisboa, x: 0.0188, y: 0.8951}
  - {name: London, x: 0.211, y: 0.2853}
  - {name: Madrid, x: 0.0864, y: 0.8613}
  - {name: Marseille, x: 0.338, y: 0.7259}
  - {name: Moskva, x: 0.9552, y: 0.2444}
  - {name: München, x: 0.4323, y: 0.4827}
  - {name: Palermo, x: 0.4948, y: 0.977}
  - {name: Pamplona, x: 0.1857, y: 0.7333}
  - {name: Paris, x: 0.2494, y: 0.4953}
  - {name: Petrograd, x: 0.8574, y: 0.0569}
  - {name: Riga, x: 0.6869, y: 0.0654}
  - {name: Roma, x: 0.4572, y: 0.7732}
  - {name: Rostov, x: 0.9813, y: 0.5625}
  - {name: Sarajevo, x: 0.6193, y: 0.7423}
  - {name: Sevastopol, x: 0.8865, y: 0.6791}
  - {name: Smolensk, x: 0.8693, y: 0.2827}
  - {name: Smyrna, x: 0.754, y: 0.9724}
  - {name: Sochi, x: 0.9758, y: 0.7014}
  - {name: Sofia, x: 0.6864, y: 0.756}
  - {name: Stockholm, x: 0.5659, y: 0.02}
  - {name: Venezia, x: 0.4495, y: 0.6321}
  - {name: Warszawa, x: 0.6538, y: 0.3147}
  - {name: Wien, x: 0.547, y: 0.509}
  - {name: Wilno, x: 0.7661, y: 0.2757}
  - {name: Zágráb, x: 0.5348, y: 0.6513}
  - {name: Zürich, x: 0.3656, y: 0.5807}

routes:
  - {a: Amsterdam, b: Bruxelles, length: 1, color: black}
  - {a: Amsterdam, b: Essen, length: 3, color: yellow}
  - {a: Amsterdam, b: Frankfurt, length: 2, color: white}
  - {a: Amsterdam, b: London, length: 2, color: grey, locomotives: 2}
  - {a: Angora, b: Constantinople, length: 2, color: grey, tunnel: true}
  - {a: Angora, b: Erzurum, length: 3, color: black}
  - {a: Angora, b: Smyrna, length: 3, color: orange, tunnel: true}
  - {a: Athína, b: Brindisi, length: 4, color: grey, locomotives: 1}
  - {a: Athína, b: Sarajevo, length: 4, color: green}
  - {a: Athína, b: Smyrna, length: 2, color: grey, locomotives: 1}
  - {a: Athína, b: Sofia, length: 3, color: purple}
  - {a: Barcelona, b: Madrid, length: 2, color: yellow}
  - {a: Barcelona, b: Marseille, length: 4, color: grey}
  - {a: Barcelona, b: Pamplona, length: 2, color: grey, tunnel: true}
  - {a: Berlin, b: Danzig, length: 4, color: grey}
  - {a: Berlin, b: Essen, length: 2, color: blue}
  - {a: Berlin, b: Frankfurt, length: 3, color: black}
  - {a: Berlin, b: Frankfurt, length: 3, color: red}
  - {a: Berlin, b: Warszawa, length: 4, color: purple}
  - {a: Berlin, b: Warszawa, length: 4, color: yellow}
  - {a: Berlin, b: Wien, length: 3, color: green}
  - {a: Brest, b: Dieppe, length: 2, color: orange}
  - {a: Brest, b: Pamplona, length: 4, color: purple}
  - {a: Brest, b: Paris, length: 3, color: black}
  - {a: Brindisi, b: Palermo, length: 3, color: grey, locomotives: 1}
  - {a: Brindisi, b: Roma, length: 2, color: white}
  - {a: Bruxelles, b: Dieppe, length: 2, color: green}
  - {a: Bruxelles, b: Frankfurt, length: 2, color: blue}
  - {a: Bruxelles, b: Paris, length: 2, color: red}
  - {a: Bruxelles, b: Paris, length: 2, color: yellow}
  - {a: Bucuresti, b: Budapest, length: 4, color: grey, tunnel: true}
  - {a: Bucuresti, b: Constantinople, length: 3, color: yellow}
  - {a: Bucuresti, b: Kyïv, length: 4, color: grey}
  - {a: Bucuresti, b: Sevastopol, length: 4, color: white}
  - {a: Bucuresti, b: Sofia, length: 2, color: grey, tunnel: true}
  - {a: Budapest, b: Kyïv, length: 6, color: grey, tunnel: true}
  - {a: Budapest, b: Sarajevo, length: 3, color: purple}
  - {a: Budapest, b: Wien, length: 1, color: red}
  - {a: Budapest, b: Wien, length: 1, color: white}
  - {a: Budapest, b: Zágráb, length: 2, color: orange}
  - {a: Cádiz, b: Lisboa, length: 2, color: blue}
  - {a: Cádiz, b: Madrid, length: 3, color: orange}
  - {a: Constantinople, b: Sevastopol, length: 4, color: grey, locomotives: 2}
  - {a: Constantinople, b: Smyrna, length: 2, color: grey, tunnel: true}
  - {a: Constantinople, b: Sofia, length: 3, color: blue}
  - {a: Danzig, b: Riga, length: 3, color: black}
  - {a: Danzig, b: Warszawa, length: 2, color: grey}
  - {a: Dieppe, b: London, length: 2, color: grey, locomotives: 1}
  - {a: Dieppe, b: London, length: 2, color: grey, locomotives: 1}
  - {a: Dieppe, b: Paris, length: 1, color: purple}
  - {a: Edinburgh, b: London, length: 4, color: black}
  - {a: Edinburgh, b: London, length: 4, color: orange}
  - {a: Erzurum, b: Sevastopol, length: 4, color: grey, locomotives: 2}
  - {a: Erzurum, b: Sochi, length: 3, color: red, tunnel: true}
  - {a: Essen, b: Frankfurt, length: 2, color: green}
  - {a: Essen, b: København, length: 3, color: grey, locomotives: 1}
  - {a: Essen, b: København, length: 3, color: grey, locomotives: 1}
  - {a: Frankfurt, b: München, length: 2, color: purple}
  - {a: Frankfurt, b: Paris, length: 3, color: orange}
  - {a: Frankfurt, b: Paris, length: 3, color: white}
  - {a: Kharkov, b: Kyïv, length: 4, color: grey}
  - {a: Kharkov, b: Moskva, length: 4, color: grey}
  - {a: Kharkov, b: Rostov, length: 2, color: green}
  - {a: København, b: Stockholm, length: 3, color: white}
  - {a: København, b: Stockholm, length: 3, color: yellow}
  - {a: Kyïv, b: Smolensk, length: 3, color: red}
  - {a: Kyïv, b: Warszawa, length: 4, color: grey}
  - {a: Kyïv, b: Wilno, length: 2, color: grey}
  - {a: Lisboa, b: Madrid, length: 3, color: purple}
  - {a: Madrid, b: Pamplona, length: 3, color: black, tunnel: true}
  - {a: Madrid, b: Pamplona, length: 3, color: white, tunnel: true}
  - {a: Marseille, b: Pamplona, length: 4, color: red}
  - {a: Marseille, b: Paris, length: 4, color: grey}
  - {a: Marseille, b: Roma, length: 4, color: grey, tunnel: true}
  - {a: Marseille, b: Zürich, length: 2, color: purple, tunnel: true}
  - {a: Moskva, b: Petrograd, length: 4, color: white}
  - {a: Moskva, b: Smolensk, length: 2, color: orange}
  - {a: München, b: Venezia, length: 2, color: blue, tunnel: true}
  - {a: München, b: Wien, length: 3, color: orange}
  - {a: München, b: Zürich, length: 2, color: yellow, tunnel: true}
  - {a: Palermo, b: Roma, length: 4, color: grey, locomotives: 1}
  - {a: Palermo, b: Smyrna, length: 6, color: grey, locomotives: 2}
  - {a: Pamplona, b: Paris, length: 4, color: blue}
  - {a: Pamplona, b: Paris, length: 4, color: green}
  - {a: Paris, b: Zürich, length: 3, color: grey, tunnel: true}
  - {a: Petrograd, b: Riga, length: 4, color: grey}
  - {a: Petrograd, b: Stockholm, length: 8, color: grey, tunnel: true}
  - {a: Petrograd, b: Wilno, length: 4, color: blue}
  - {a: Riga, b: Wilno, length: 4, color: green}
  - {a: Roma, b: Venezia, length: 2, color: black}
  - {a: Rostov, b: Sevastopol, length: 4, color: grey}
  - {a: Rostov, b: Sochi, length: 2, color: grey}
  - {a: Sarajevo, b: Sofia, length: 2, color: grey, tunnel: true}
  - {a: Sarajevo, b: Zágráb, length: 3, color: red}
  - {a: Sevastopol, b: Sochi, length: 2, color: grey, locomotives: 1}
  - {a: Smolensk, b: Wilno, length: 3, color: yellow}
  - {a: Venezia, b: Zágráb, length: 2, color: grey}
  - {a: Venezia, b: Zürich, length: 2, color: green, tunnel: true}
  - {a: Warszawa, b: Wien, length: 4, color: blue}
  - {a: Warszawa, b: Wilno, length: 3, color: red}
  - {a: Wien, b: Zágráb, length: 2, color: grey}

tickets:
  - {a: Amsterdam, b: Pamplona, points: 7}
  - {a: Amsterdam, b: Wilno, points: 12}
  - {a: Angora, b: Athína, points: 5}
  - {a: Angora, b: Kharkov, points: 10}
  - {a: Athína, b: Edinburgh, points: 21, long: true}
  - {a: Athína, b: Wilno, points: 11}
  - {a: Barcelona, b: Bruxelles, points: 8}
  - {a: Barcelona, b: München, points: 8}
  - {a: Berlin, b: Bucuresti, points: 8}
  - {a: Berlin, b: London, points: 7}
  - {a: Berlin, b: Moskva, points: 12}
  - {a: Berlin, b: Roma, points: 9}
  - {a: Brest, b: Marseille, points: 7}
  - {a: Brest, b: Petrograd, points: 20, long: true}
  - {a: Brest, b: Venezia, points: 8}
  - {a: Brindisi, b: Zágráb, points: 6}
  - {a: Brindisi, b: Zürich, points: 6}
  - {a: Bruxelles, b: Danzig, points: 9}
  - {a: Bucuresti, b: Riga, points: 10}
  - {a: Budapest, b: Sofia, points: 5}
  - {a: Budapest, b: Zürich, points: 6}
  - {a: Cádiz, b: Stockholm, points: 21, long: true}
  - {a: Constantinople, b: Palermo, points: 8}
  - {a: Constantinople, b: Venezia, points: 10}
  - {a: Danzig, b: Lisboa, points: 20, long: true}
  - {a: Dieppe, b: Madrid, points: 8}
  - {a: Edinburgh, b: Paris, points: 7}
  - {a: Erzurum, b: København, points: 21, long: true}
  - {a: Erzurum, b: Rostov, points: 5}
  - {a: Essen, b: Kyïv, points: 10}
  - {a: Essen, b: Marseille, points: 8}
  - {a: Frankfurt, b: København, points: 5}
  - {a: Frankfurt, b: Smolensk, points: 13}
  - {a: Kyïv, b: Petrograd, points: 6}
  - {a: Kyïv, b: Sochi, points: 8}
  - {a: London, b: Wien, points: 10}
  - {a: Madrid, b: Zürich, points: 8}
  - {a: Moskva, b: Palermo, points: 20, long: true}
  - {a: Paris, b: Wien, points: 8}
  - {a: Paris, b: Zágráb, points: 7}
  - {a: Roma, b: Smyrna, points: 8}
  - {a: Rostov, b: Smolensk, points: 8}
  - {a: Sarajevo, b: Sevastopol, points: 8}
  - {a: Smolensk, b: Warszawa, points: 6}
  - {a: Smyrna, b: Sofia, points: 5}
  - {a: Stockholm, b: Wien, points: 11}

land:
  - [[0.08, 1.01], [0.04, 0.96], [0, 0.93], [-0.005, 0.84], [0.005, 0.74], [0.02, 0.68], [0.08, 0.685], [0.14, 0.7],
     [0.152, 0.64], [0.14, 0.56], [0.1, 0.51], [0.088, 0.46], [0.13, 0.435], [0.175, 0.41], [0.23, 0.38],
     [0.27, 0.32], [0.295, 0.255], [0.35, 0.235], [0.383, 0.205], [0.383, 0.12], [0.41, 0.075], [0.425, 0.13],
     [0.425, 0.205], [0.48, 0.23], [0.54, 0.205], [0.6, 0.175], [0.645, 0.15], [0.655, 0.07], [0.69, 0.025],
     [0.76, 0.03], [0.83, 0.025], [0.82, -0.03], [0.76, -0.1], [0.9, -0.9], [1.6, -0.8], [1.7, 0.5], [1.6, 1.8],
     [1.05, 1.7], [0.98, 1.1], [0.93, 1.03], [0.85, 1.02], [0.77, 1.02], [0.735, 0.985], [0.74, 0.92], [0.76, 0.875],
     [0.73, 0.85], [0.69, 0.86], [0.69, 0.93], [0.675, 0.985], [0.64, 0.97], [0.62, 0.89], [0.595, 0.8],
     [0.545, 0.735], [0.5, 0.675], [0.472, 0.665], [0.48, 0.71], [0.52, 0.76], [0.565, 0.81], [0.565, 0.85],
     [0.535, 0.845], [0.538, 0.89], [0.52, 0.92], [0.503, 0.865], [0.45, 0.815], [0.415, 0.745], [0.39, 0.72],
     [0.35, 0.76], [0.29, 0.77], [0.255, 0.82], [0.225, 0.89], [0.18, 0.935], [0.15, 0.99]]
  - [[0.12, -0.02], [0.165, -0.01], [0.175, 0.06], [0.2, 0.13], [0.22, 0.2], [0.245, 0.25], [0.23, 0.315],
     [0.17, 0.33], [0.095, 0.335], [0.13, 0.285], [0.11, 0.24], [0.14, 0.18], [0.115, 0.1]]
  - [[0.03, 0.12], [0.075, 0.1], [0.09, 0.16], [0.07, 0.235], [0.015, 0.24]]
  - [[0.37, -0.4], [0.38, -0.04], [0.42, 0.01], [0.46, -0.01], [0.485, 0.07], [0.505, 0.15], [0.54, 0.125],
     [0.565, 0.07], [0.595, 0.015], [0.6, -0.1], [0.62, -0.5]]
  - [[0.445, 0.115], [0.475, 0.105], [0.48, 0.165], [0.45, 0.175]]
  - [[0.455, 0.955], [0.49, 0.945], [0.52, 0.95], [0.515, 1.02], [0.48, 1]]
  - [[0.365, 0.83], [0.39, 0.82], [0.392, 0.91], [0.365, 0.92]]

lakes:
  - [[0.79, 0.74], [0.81, 0.685], [0.85, 0.68], [0.875, 0.715], [0.905, 0.705], [0.925, 0.665], [0.955, 0.7],
     [0.96, 0.77], [0.935, 0.835], [0.87, 0.82], [0.815, 0.82], [0.79, 0.785]]
