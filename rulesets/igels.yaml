format: 1
title: Igels
summary: Send parties of woodland animals to brawl over food, with face-down weapons and dirty tricks.
credits: >
  Designed by Coopmann and published by Pegasus (2005). This version is unofficial, and much of it is
  this project's own design, since the rulebook could not be found.
players: {min: 2, max: 4, default: 3}
plugins: [igels]          # the tables and a bot
include: igels-cards      # every card, with what it does

rules:
  Aim: Collect the most food points. Each round, the strongest party of animals wins the food on the table.
  Setup: >
    You play the hedgehogs, squirrels, rabbits or mice. Your eight characters are shuffled into your den, and one
    comes out into your camp. You get five cards from a deck of battle cards and events. A hand may be any size.
  Getting ready: >
    Two food cards are turned up as the prize. In turn, each player draws two cards, or musters: one card, and the
    next character from the den. They then lead a party with a character from their camp, or rest, which sits the
    round out and brings all their sleepers back to camp. A different player starts each round, going round the table.
  The battle: >
    Those with a party take goes until all have passed. In a go, add a follower from your camp (a party is three
    characters at most), lay a battle card face down on anyone's party, play an event on another player, or pass for
    the rest of the round. If you lose your leader, you have no party and no more goes.
  Counters: >
    The target of an event may counter it with an alarm, even while resting or after passing. Its player may counter
    that, and so on until one of them allows it. The event happens after an even number of alarms. You are asked even
    when you hold no alarm, so that nobody can tell.
  The showdown: >
    The laid cards are shown. A party's total is the strength of its characters, the power of the cards laid on it or
    bound to them, and the ability of its leader; followers' abilities do nothing. The highest total, even below zero,
    takes the prize. Tied players each take one food in turn: the best of the prize, or else the top of the food deck.
    With no party at all, the prize spoils.
  After the battle: >
    The last binding card laid on a party stays with its leader, in place of any that it had, and counts whenever that
    character leads or follows. Other laid cards are discarded. Your party then sleeps until you next rest.
  The end: The game ends after the round that uses up the food deck, whose 32 cards are worth 1 to 4 points.
  Reading the table: >
    A party's total counts the cards that you laid yourself, but not those that others laid, which are unseen.
    "Camp" gives the strengths of a player's best characters who are awake.

own_rules:
  - >
    Only the numbers of cards, the deal, drawing two, leaders and followers, face-down and bound cards, counters,
    food for winning or tying, sleep, and the end follow the published game.
  - Every character, battle card and event, with its numbers and its effect, and the food values.
  - The order of a round, with mustering, resting, the limit of three in a party, and how a tie is split.
  - Two can play. The published game is for three or four.

options:
  sides:
    default: ""
    list_of: [hedgehog, squirrel, rabbit, mouse]
    synonyms: {hedgehogs: hedgehog, squirrels: squirrel, rabbits: rabbit, mice: mouse}
    help: >
      Who plays which animals, from whoever starts, such as "mice, rabbits". The other players take what is left of
      hedgehogs, squirrels, rabbits and mice, in that order. All four are equally strong.

zones:
  deck: {starts_with: [battle, events], seen_by: nobody, refill_from: discard}
  discard: {seen_by: all}
  food_deck: {starts_with: food, seen_by: nobody}
  prize: {seen_by: all}
  spoiled: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
  den:
    per_player: true
    seen_by: nobody
    starts_with: where(characters, species=distinct(split(sides) + animals)[me])
  camp: {per_player: true, seen_by: all, ordered: false}
  party: {per_player: true, seen_by: all}                         # the leader is at the bottom
  laid: {per_player: true, seen_by: nobody, holds: [battle]}      # on this player's party, by anyone
  asleep: {per_player: true, seen_by: all, ordered: false}
  food: {per_player: true, seen_by: all, ordered: false}
  bound: {per_player: true, seen_by: all, keys: "distinct(characters, 'kind')"}

vars:
  starter: first_player
  passed: {per_player: true, start: false}
  total: {per_player: true, start: 0}       # of the party; laid cards count only once they are shown
  pending: none                             # the event that is being answered
  aimed_by: nobody
  aimed_at: nobody
  alarms: 0

define:
  in_turn: players_from(starter)
  contenders: "[p for p in in_turn if p.party]"
  has_goes(p): p.party and not p.passed
  leader_of(p): bottom(p.party)
  followers(p): len(p.party) - 1
  bound_cards(p): "[c for member in p.party for c in p.bound[member.kind]]"
  party_total(p, cards):
    let:
      leader: leader_of(p)
      strength: sum(member.strength for member in p.party)
      power: sum(c.worth(p) for c in cards if leader.heeds(c))
    be: strength + power + leader.bonus(p, cards)
  strongest: "[p for p in contenders if p.total == max(rival.total for rival in contenders)]"
  food_points(p): sum(c.points for c in p.food)
  counter_cards: "[c for c in me.hand if c.counters]"

flow:
  - phase: setup
    quiet: true
    do:
      - shuffle: [deck, food_deck]
      - shuffle: den
      - {deal: 5, from: deck, to: hand}
      - each_player: players
        do:
          - {deal: 1, from: me.den, to: me.camp}

  - while: food_deck
    do:
      - phase: round
        do:
          - {deal: 2, from: food_deck, to: prize, quiet: true}
          - say: "New round: {starter} starts, for food worth {sum(c.points for c in prize)}."
          - phase: gathering
            each_player: in_turn
            do:
              - choose: draw, muster
              - choose: lead, rest
              - call: count_open_cards
          - phase: battle
            do:
              - call: count_open_cards
              - turns: starter
                while: any(has_goes(p) for p in players)
                skip: not has_goes(me)
                do:
                  - choose: follow, lay, event, pass
                  - call: count_open_cards
          - phase: showdown
            do:
              - {each_player: contenders, do: [call: show_and_count]}
              - call: award_prize
              - {each_player: contenders, do: [call: go_home]}
              - {move: laid, to: discard, tell: "Laid on a party that is gone, and discarded: {cards}."}
              - {set: passed, to: false}
              - {set: total, to: 0}
          - {set: starter, to: after(starter)}

procedures:
  count_open_cards:
    - each_player: players
      do:
        - set: me.total
          to: party_total(me, bound_cards(me)) if me.party else 0

  show_and_count:
    - {show: me.laid, tell: "Laid on {me}'s party: {cards}."}
    - for: card in me.laid
      skip: card not in me.laid      # an earlier card may have removed it
      do:
        - call: card.when_shown(me)
    - set: me.total
      to: party_total(me, bound_cards(me) + me.laid)
    - say: "{me}'s party totals {me.total}."

  award_prize:
    - if: not contenders
      move: prize
      to: spoiled
      tell: Nobody came, so the prize spoils.
    - if: len(strongest) == 1
      each_player: strongest
      do:
        - {let: won, be: sum(c.points for c in prize)}
        - {move: prize, to: me.food, tell: "{me} wins food worth {won}, with a total of {me.total}."}
        - call: leader_of(me).on_winning
    - if: len(strongest) > 1
      each_player: strongest
      do:
        - {let: had, be: food_points(me)}
        - if: prize
          move: highest(prize, 'points')
          to: me.food
          quiet: true
          else:
            - {deal: 1, from: food_deck, to: me.food, quiet: true}
        - say: "{me} ties, and takes food worth {food_points(me) - had}."

  go_home:
    - {let: leader, be: leader_of(me)}
    - for: card in me.laid
      do:
        - call: card.after_battle(me, leader)
    - let: binding
      be: top([c for c in me.laid if c.binds])
    - if: binding
      do:
        - {move: "me.bound[leader.kind]", to: discard, tell: "{me}'s {leader.kind} loses its {cards}."}
        - {move: binding, to: "me.bound[leader.kind]", tell: "The {cards} stays with {me}'s {leader.kind}."}
    - {move: me.laid, to: discard, quiet: true}
    - {move: me.party, to: me.asleep, quiet: true}

actions:
  draw:
    help: Draw two cards.
    quiet: true
    do:
      - {if: not (deck or discard), say: "{me} finds no cards left to draw."}
      - {deal: 2, from: deck, to: me.hand, tell: "{me} draws {cards}."}

  muster:
    help: Draw one card, and bring a character from your den into camp.
    require:
      Your den is empty: me.den
    quiet: true
    do:
      - {deal: 1, from: deck, to: me.hand, tell: "{me} draws {cards}."}
      - {let: newcomer, be: top(me.den)}
      - {deal: 1, from: me.den, to: me.camp, tell: "{me} musters the {newcomer.kind}."}

  lead:
    help: Start a party. Only its leader's ability works.
    pick:
      card: me.camp
    tell: "{me} leads with the {card.kind}."
    do:
      - {move: card, to: me.party}
      - call: card.on_leading

  rest:
    help: Sit this round out, and wake all your sleepers.
    tell: "{me} rests."
    do:
      - {move: me.asleep, to: me.camp, quiet: true}

  follow:
    help: Add a character from your camp to your party.
    require:
      A party is three characters at most: len(me.party) < 3
    pick:
      card: me.camp
    tell: "{me} adds the {card.kind} to their party."
    do:
      - {move: card, to: me.party}

  lay:
    help: Lay a battle card face down on any party.
    pick:
      card:
        from: me.hand
        require:
          Only a battle card can be laid: card.deck == 'battle'
      player:
        from: players
        require:
          "{player} has no party": player.party
    tell: "{me} lays {card} on {player}'s party."
    do:
      - {move: card, to: player.laid}

  event:
    help: Play an event on another player, who may counter it.
    pick:
      card:
        from: me.hand
        require:
          A battle card is laid, not played as an event: card.deck == 'events'
          The {card} is never aimed at anyone: card.aim
      player:
        from: players
        require:
          Aim an event at another player: player != me
          No event can be aimed at a player whose {leader_of(player).kind} leads:
            not (player.party and leader_of(player).shields)
          Aim the {card} at a player who {card.aim}: card.can_aim(player)
    tell: "{me} plays {card} on {player}."
    do:
      - {move: card, to: discard}
      - {set: pending, to: card}
      - {set: aimed_by, to: me}
      - {set: aimed_at, to: player}
      - {set: alarms, to: 0}
      - phase: answers
        while: true
        do:
          - choose: counter, allow
            by: player if alarms % 2 == 0 else me
      - {set: pending, to: none}
      - if: alarms % 2 == 0
        call: card.effect(player)
        else:
          - say: The {card} comes to nothing.

  pass:
    help: Take no more goes this round.
    tell: "{me} passes."
    do:
      - {set: me.passed, to: true}

  counter:
    help: Discard an alarm, to cancel the event or the alarm just played.
    require:
      You hold nothing to counter with: counter_cards
    quiet: true
    do:
      - {move: bottom(counter_cards), to: discard, tell: "{me} counters with {cards}."}
      - {add: 1, to: alarms}

  allow:
    help: Let the event or the alarm just played stand.
    quiet: true
    do:
      - stop: answers

scoring:
  lines:
    food:
      help: The points on your food cards.
      live: true
      points: food_points(me)
  ties:
    Most food cards: len(me.food)

display:
  icon: art/igels/hedgehog.svg
  colors: {hedgehog: brown, squirrel: "#b9531a", rabbit: "#3a7a58", mouse: "#5d6782"}
  cards:
    characters: {title: "{kind}", corner: "{strength}", color: "{species}", icon: "art/igels/{species}.svg", text: "{help}"}
    battle: {corner: "{'+' if power > 0 else ''}{power}", color: "#a8432f", icon: "art/igels/{kind}.svg", text: "{help}"}
    events: {corner: "", color: "#5b4a9e", icon: "art/igels/{kind}.svg", text: "{help}"}
    food: {title: "{name[:-2]}", corner: "{points}", color: "#8f6408", icon: "art/igels/{name[:-2]}.svg", text: ""}
  zones:
    hand: {as: stacks}
    party: {at: centre, as: row}
    laid: {at: centre, as: fan, size: small}
    bound: {lies_on: kind}
    spoiled: {as: chips}
    asleep: {as: chips}
    food: {as: chips}
  hide: [passed, total, pending, aimed_by, aimed_at, alarms]
  values:
    passed: {text: "", if: me.passed, at: centre}
    event:
      text: "{aimed_by} aims {pending} at {aimed_at}. If allowed now, it {'fails' if alarms % 2 else 'happens'}."
      if: pending
  prompts:
    lead: Choose a leader from your camp.
    follow: Add a follower from your camp.
    rest: Rest, to wake your sleepers.
    counter: Counter it.
    allow: Let it stand.
    lay: Lay a battle card on a party.
    event: Aim an event at a player.
