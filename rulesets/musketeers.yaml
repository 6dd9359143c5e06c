format: 1
title: Musketeers
summary: Fight the Cardinal's Guards side by side, but keep your best cards back as your pay.
credits: Designed by Franz-Josef Lamminger (1991) and published by Gryphon Games. This version is unofficial.
players: 2 to 4
plugins: [musketeers]      # the hook `silver`; the display and a bot

rules:
  Aim: Earn the most silver. It comes from three cards that you set aside, and fights decide what they are worth.
  The cards: >
    A Musketeer has a value from 0 to 10 and up to four swords: 7-3 has the value 7 and three swords. Swords only
    say which of two equal values is the higher card. A Guard has a strength: from 4 to 16 with two players,
    6 to 30 with three, and 8 to 40 with four. Three Gems and three Prisons start in the centre.
  Pay cards: >
    You are dealt 12 Musketeers, and lay three of them face down as your Pay cards, in places 1, 2 and 3 from
    lowest to highest. The other nine are for the nine fights.
  A fight: >
    A Guard is turned up. Everyone chooses a card in secret, and the cards are shown together. The Musketeers win
    if the values add up to the Guard's strength or more. The card of a player who has all three Prisons adds nothing.
  A fight won: >
    Whoever played the highest card either puts a Gem on one of their Pay cards, or returns one of their Prisons
    to the centre.
  A fight lost: Whoever played the lowest card puts a Prison on one of their Pay cards.
  Taking: When the centre has run out of the Gem or Prison that you need, you take one from another player.
  Silver: >
    After the last fight the Pay cards are shown. Each earns its value: double under a Gem, and nothing under a Prison.

own_rules:
  - The Guards' strengths between 4 and 40, and which Guards each number of players meets.
  - Pay cards lie in order from lowest to highest, and you may look at your own.
  - A player who takes a Gem or a Prison chooses from whom, and from which place.
  - A Pay card carries one marker at most, so a Gem needs a bare one.
  - A Prison must go on a bare Pay card. With none bare, it replaces a Gem, which returns to the centre.
  - A player with three Prisons can still have the highest or the lowest card.
  - Nothing happens to a loser who already has three Prisons, or to a winner who already has three Gems.
  - Players who tie for the most silver share the win.

options:
  target:
    default: 0
    min: 0
    help: Play rounds until someone has this much silver in all (100 in the rulebook); 0 is one round.
  three_gems_end_round:
    default: false
    help: As in some editions, a round also ends as soon as one player has all three Gems.

data:
  strengths:      # by the number of players
    2: [4, 5, 6, 7, 8, 9, 10, 12, 16]
    3: [6, 7, 8, 9, 10, 12, 14, 16, 20, 30]
    4: [8, 9, 10, 12, 14, 16, 18, 20, 24, 30, 40]

decks:
  musketeers:
    each:
      value: range(11)
      swords: range(5)
    name: "{value}-{swords}"
  guards:
    each:
      strength: strengths[len(players)]
    name: guard-{strength}
  markers:
    rows:         # the Pay card under a marker earns its value times the multiplier
      - {kind: gem, multiplier: 2}
      - {kind: prison, multiplier: 0}
    copies: 3
    name: "{kind}"

zones:
  deck: {starts_with: musketeers, seen_by: nobody}
  guards: {starts_with: guards, seen_by: nobody}
  guard: {seen_by: all}
  centre: {starts_with: markers, seen_by: all, ordered: false}
  discard: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
  pay: {per_player: true, seen_by: owner, ordered: false}       # so it lies sorted, the lowest first
  marker: {per_player: true, keys: [1, 2, 3], seen_by: all}     # what lies on each Pay card
  played: {per_player: true, seen_by: all}

vars:
  round: 0
  fight: 0

define:
  pay_places: keys(me.marker)
  pay_card(place): me.pay[place - 1]
  has_all(p, kind): len(where(p.marker, kind=kind)) == 3
  total: sum(top(p.played).value for p in players if not has_all(p, 'prison'))
  strength: top(guard).strength

flow:
  - until: any(p.score >= target for p in players)
    do:
      - {add: 1, to: round}
      - {set: fight, to: 0}
      - {if: target, say: "Round {round}."}
      - call: deal_afresh
      - phase: pay
        at_once: players
        choose: pay
      - phase: fights
        while: hand
        until: three_gems_end_round and any(has_all(p, 'gem') for p in players)
        do: [call: fight_a_guard]
      - {if: hand, say: "One player has all three Gems, so the round ends early."}
      - phase: payday
        do:
          - each_player: players
            do:
              - show: me.pay
                tell: "{me} shows Pay cards of {[card.value for card in me.pay]}."
          - score: silver

procedures:
  deal_afresh:
    - quiet: true
      do:
        - {move: marker, to: centre}
        - move: where(discard, deck='guards')
          to: guards
        - {move: discard + hand + pay, to: deck}
        - shuffle: [deck, guards]
        - {deal: 12, from: deck, to: hand}

  fight_a_guard:
    - {add: 1, to: fight}
    - {deal: 1, from: guards, to: guard, quiet: true}
    - say: "Fight {fight}: a Guard of strength {strength} steps up."
    - at_once: players
      choose: fight
    - for: p in players
      do:
        - if: has_all(p, 'prison')
          say: "{p} has all three Prisons, so their card adds nothing."
    - if: total >= strength
      call: reward(holder(played, highest(played, 'value', 'swords')))
      else:
        - call: punish(holder(played, lowest(played, 'value', 'swords')))
    - {move: guard, to: discard, quiet: true}
    - {move: played, to: discard, quiet: true}

  reward(hero):
    - say: The Musketeers win, {total} against {strength}. {hero} played the highest card.
    - by: hero
      choose: gem, free
      if_none:
        - say: "{hero} already has all three Gems."

  punish(culprit):
    - say: The Musketeers lose, {total} against {strength}. {culprit} played the lowest card.
    - by: culprit
      choose: prison
      if_none:
        - say: "{culprit} already has all three Prisons."

  fetch(kind, spot):
    - if: where(centre, kind=kind)
      move: named(kind)
      from: centre
      to: me.marker[spot]
      quiet: true
      else:
        - choose: take(kind, spot)

actions:
  pay:
    help: Set three cards aside. They cannot fight, but earn their values in silver.
    pick:
      cards: {from: me.hand, count: 3}
    tell: "{me} sets three Pay cards aside."
    do:
      - {move: cards, to: me.pay, quiet: true}

  fight:
    help: Play a card. A win rewards the highest card; a loss punishes the lowest.
    pick:
      card: me.hand
    tell: "{me} fights with {card.value} ({card.swords or 'no'} sword{'' if card.swords == 1 else 's'})."
    do:
      - {move: card, to: me.played}

  gem:
    help: Put a Gem on the Pay card in this place, to double it.
    pick:
      place:
        from: pay_places
        require:
          A Gem needs a bare Pay card: not me.marker[place]
    note: on {pay_card(place)}
    tell: "{me} puts a Gem on Pay card {place}."
    do:
      - call: fetch('gem', place)

  free:
    help: Return the Prison in this place to the centre.
    pick:
      place:
        from: pay_places
        require:
          You have no Prison there: where(me.marker[place], kind='prison')
    note: frees {pay_card(place)}
    tell: "{me} frees Pay card {place} from its Prison."
    do:
      - {move: "me.marker[place]", to: centre, quiet: true}

  prison:
    help: Put a Prison on the Pay card in this place, which then earns nothing.
    pick:
      place:
        from: pay_places
        require:
          That Pay card already has a Prison: not where(me.marker[place], kind='prison')
        if_able:
          A Prison must go on a bare Pay card while you have one: not me.marker[place]
    note: on {pay_card(place)}
    tell: "{me} puts a Prison on Pay card {place}."
    do:
      - move: me.marker[place]
        to: centre
        tell: The Gem that lay there returns to the centre.
      - call: fetch('prison', place)

  take(kind, spot):
    help: The centre has run out, so take your Gem or Prison from another player.
    prompt: The centre has no {kind} left. Take one from which player, and which place?
    pick:
      player: others
      place:
        from: pay_places
        require:
          "{player} has no {kind} there": where(player.marker[place], kind=kind)
    tell: "{me} takes that {'Gem' if kind == 'gem' else 'Prison'} from Pay card {place} of {player}."
    do:
      - {move: "player.marker[place]", to: "me.marker[spot]", quiet: true}

scoring:
  lines:
    silver:
      help: The value of each Pay card, double under a Gem and nothing under a Prison.
      hook: silver

display:
  icon: art/musketeers/hat.svg
  cards:
    musketeers:
      title: ""
      corner: "{value}"
      other_corner: "{['', '†', '††', '†††', '††††'][swords]}"
      color: "#27559b"
      icon: art/musketeers/hat.svg
      text: ""
    guards: {title: Guard, corner: "{strength}", color: "#a52a32", icon: art/musketeers/shield.svg, text: ""}
    markers:
      corner: ""
      color: "{'teal' if multiplier else 'black'}"
      icon: art/musketeers/{kind}.svg
      text: "{'Doubles the Pay card under it.' if multiplier else 'The Pay card under it earns nothing.'}"
  zones:
    guard: {size: large}
    centre: {as: chips}
    pay: {as: row}
    marker: {lies_on: pay}
    played: {at: centre, as: row}
  values:
    together: "{total}"
    worth: >
      {sum(pay_card(place).value * (top(me.marker[place]).multiplier if me.marker[place] else 1)
      for place in pay_places)}
  clicks: {gem.place: marker, free.place: marker, prison.place: marker, take.place: marker}
  prompts:
    gem: Put a Gem on a Pay card, to double it.
    free: Free a Pay card from its Prison.
    prison: Put a Prison on one of your Pay cards, which then earns nothing.
