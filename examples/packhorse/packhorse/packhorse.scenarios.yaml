game: packhorse.yaml
players: 2

scenarios:
  - name: A card spoils if another is no heavier and worth more
    given:
      at: buying
      zones: {market: marble wine grain copper}
    steps:
      - play: [take marble, take wine]
        zones: {spoiled: grain, market: copper ...}

  - name: A heavier card spoils no other
    given:
      at: buying
      zones: {market: marble wine salt copper}
    steps:
      - play: [take marble, take wine]
        counts: {spoiled: 0}
