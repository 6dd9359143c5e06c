# The cards of Igels, each with all that it does. To add a card, add a row: here, or under `rows+` in a variant.
# `help` teaches a card in the rules, and `reminder` stands beside it on the table.
# The comment on each deck says what else a row may have.
data:
  animals: [hedgehog, squirrel, rabbit, mouse]

decks:
  # An ability works only while its character leads.
  #   shields: true       no event can be aimed at its player
  #   heeds(other)        whether a laid or bound card counts in its party
  #   bonus(p, cards)     what it adds to the party of p, which has these laid and bound cards
  #   on_leading          steps for its player, on choosing it as leader
  #   on_winning          steps for its player, on winning the prize alone
  characters:
    name: "{kind}-{species}"
    each:
      species: animals
    define:
      heeds(other): true
      bonus(p, cards): 0
    rows:
      - {kind: bruiser, strength: 4, help: Strength 4. No ability.}

      - kind: sniffles
        strength: 3
        help: Strength 3. As leader, cards of negative power, laid or bound, count 0 in its party.
        reminder: minus cards count 0
        define:
          heeds(other): other.power >= 0

      - kind: captain
        strength: 2
        help: Strength 2. As leader, +1 for each follower.
        reminder: +1 for each follower
        define:
          bonus(p, cards): followers(p)

      - kind: loner
        strength: 2
        help: Strength 2. As leader, +3 if it has no follower.
        reminder: +3 with no follower
        define:
          bonus(p, cards): 0 if followers(p) else 3

      - kind: tinker
        strength: 2
        help: Strength 2. As leader, +1 for each laid or bound card of positive power in its party.
        reminder: +1 for each plus card
        define:
          bonus(p, cards): len([c for c in cards if c.power > 0])

      - kind: lookout
        strength: 2
        help: Strength 2. As leader, no event can be aimed at you, though your own can be countered.
        reminder: safe from events
        shields: true

      - kind: scout
        strength: 1
        help: Strength 1. When it leads, draw a card.
        reminder: draws a card on leading
        procedures:
          on_leading:
            - {deal: 1, from: deck, to: me.hand, tell: "{me}'s scout finds {cards}."}

      - kind: glutton
        strength: 1
        help: Strength 1. When it leads and wins without a tie, take the top of the food deck too.
        reminder: extra food if sole winner
        procedures:
          on_winning:
            - if: food_deck
              do:
                - {let: extra, be: top(food_deck)}
                - {deal: 1, from: food_deck, to: me.food, tell: "{me}'s glutton gobbles {extra.points} more."}

  # A battle card is laid face down on a party, and has a `power`.
  #   binds: true               if it is the last such card laid on a party, it stays with the leader
  #   worth(p)                  what it adds to the party of p
  #   when_shown(p)             steps before the totals, when it lies on the party of p
  #   after_battle(p, leader)   steps after the prize is taken, before that party goes to sleep
  battle:
    name: "{kind}"
    define:
      worth(p): card.power
    rows:
      - {kind: chainsaw, copies: 4, power: 6, help: Power +6.}

      - {kind: bottle, copies: 14, power: 3, help: Power +3.}

      - kind: cola
        copies: 10
        power: 2
        help: Power +2. The party's leader goes back to camp instead of sleeping.
        reminder: leader stays awake
        procedures:
          after_battle(p, leader):
            - if: leader in p.party
              move: leader
              from: p.party
              to: p.camp
              tell: "Cola keeps {p}'s {leader.kind} awake."

      - kind: radio
        copies: 7
        power: 1
        help: Power +1, and +2 more for each follower in the party.
        reminder: +2 more for each follower
        define:
          worth(p): card.power + 2 * followers(p)

      - kind: helmet
        copies: 7
        power: 2
        help: Power +2. Binds to the leader.
        reminder: binds to leader
        binds: true

      - kind: oil
        copies: 7
        power: -2
        help: Power -2. Binds to the leader.
        reminder: binds to leader
        binds: true

      - {kind: shoe, copies: 12, power: -3, help: Power -3.}

      - kind: bag
        copies: 5
        power: 0
        help: Power 0. All cards laid on the party are discarded before the totals, with no effect.
        reminder: cancels the party's laid cards
        procedures:
          when_shown(p):
            - {move: p.laid, to: discard, tell: "The bag swallows all that was laid on {p}'s party."}

  # An event is played on another player, who may counter it.
  #   aim                 whom it can be aimed at, in words; without this it is never aimed
  #   can_aim(target)     the same, as a condition
  #   effect(target)      steps for its player, unless it is countered
  #   counters: true      it can be discarded to counter an event
  events:
    name: "{kind}"
    define:
      can_aim(target): true
    rows:
      - kind: roadway
        copies: 6
        help: Event. A party's newest character goes under its den, and its bound card is discarded.
        reminder: a party loses its newest character
        aim: has a party
        define:
          can_aim(target): target.party
        procedures:
          effect(target):
            - {let: lured, be: top(target.party)}
            - move: top(target.party)
              to: target.den
              at: bottom
              tell: "{target}'s {lured.kind} is lured onto the road, and goes under the den."
            - {move: "target.bound[lured.kind]", to: discard, tell: "Its {cards} is discarded."}
            - {if: not target.party, say: "{target} has no party left."}

      - kind: gust
        copies: 7
        help: Event. The card laid last on a party is discarded.
        reminder: a party loses its last laid card
        aim: has a party with laid cards
        define:
          can_aim(target): target.party and target.laid
        procedures:
          effect(target):
            - {move: top(target.laid), to: discard, tell: "The gust blows {cards} off {target}'s party."}

      - kind: lullaby
        copies: 5
        help: Event. A player with a party counts as having passed.
        reminder: a player must pass
        aim: has a party and has not passed
        define:
          can_aim(target): has_goes(target)
        procedures:
          effect(target):
            - {set: target.passed, to: true}
            - say: "{target} nods off, and counts as having passed."

      - kind: magpie
        copies: 6
        help: Event. See a player's hand, and take a card from it.
        reminder: see a hand and take a card
        aim: holds cards
        define:
          can_aim(target): target.hand
        procedures:
          effect(target):
            - if: target.hand
              do:
                - {show: target.hand, to: me, tell: "{target} shows {me} their hand: {cards}."}
                - choose: take(target)
              else:
                - say: "{target} has nothing left to take."

      - kind: raid
        copies: 4
        help: Event. Take the lowest food of a player who has more points than you.
        reminder: take a richer player's lowest food
        aim: has more food points than you
        define:
          can_aim(target): food_points(target) > food_points(me)
        procedures:
          effect(target):
            - {let: loot, be: "lowest(target.food, 'points')"}
            - move: lowest(target.food, 'points')
              to: me.food
              tell: "{me} makes off with food worth {loot.points} from {target}."

      - kind: alarm
        copies: 10
        help: Never aimed. Discard it to counter an event or another alarm.
        reminder: counters
        counters: true

  food:
    rows:
      - {name: berry-1, points: 1, copies: 8}
      - {name: acorn-2, points: 2, copies: 10}
      - {name: mushroom-3, points: 3, copies: 9}
      - {name: apple-4, points: 4, copies: 5}

actions:
  take(target):
    help: Take one card from the hand that your magpie sees.
    pick:
      card: target.hand
    tell: "{me} takes {card} from {target}."
    do:
      - {move: card, to: me.hand}
