game: omnibus-hearts.yaml

scenarios:
  - name: The jack of diamonds is worth minus 10, once, to whoever takes it
    given:
      at: tricks
      zones:
        hand:
          0: 2C 3C 2D ...
          1: AC KC 3D ...
          2: 4C 5C JD ...
          3: 6C 7C AD ...
    steps:
      - play: [play 2C, play AC, play 4C, play 6C]
        scores: [0, 0, 0, 0]
      - play: [play 3D, play JD, play AD, play 2D]
        scores: [0, 0, 0, -10]
      - play: [play 7C, play 3C, play KC, play 5C]
        scores: [0, 0, 0, -10]
