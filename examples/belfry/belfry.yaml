# A cooperative game: zones that only the others see, hints, and a win or a loss for all.
format: 1
title: Belfry
summary: Ring a peal together, when everyone can see your bells but you.
players: {min: 2, max: 4, default: 3}

rules:
  The bells: >
    There are eighteen bells: pitches 1 to 6 in brass, iron and silver. Every ringer has three ropes with a bell on
    each, and sees everyone's bells but their own. The band shares four breaths.
  Your turn: Ring, muffle or whisper. A bell that leaves its rope is replaced from the loft, while that lasts.
  The peal: >
    Any bell may start the peal. After that, a bell must match the last one in metal or in pitch. One that does gives
    the band back a breath, up to four; one that does not cracks.
  The end: >
    Everyone wins when the peal is full. Everyone loses when a third bell cracks, or when too few are left to fill it.

options:
  goal: {default: 12, min: 1, max: 18, help: How many bells make a full peal.}

decks:
  bells:
    each:
      metal: [brass, iron, silver]
      pitch: 1 to 6
    name: "{metal}-{pitch}"

zones:
  loft: {starts_with: bells, seen_by: nobody}
  rope: {per_player: true, keys: [left, middle, right], name: "{key}", seen_by: others}
  peal: {seen_by: all}
  muffled: {seen_by: all}
  cracked: {seen_by: all}

vars:
  breaths: 4

define:
  sides(ringer): "[side for side in keys(ringer.rope) if ringer.rope[side]]"
  bell(ringer, side): top(ringer.rope[side])
  follows(card): not peal or card.metal == top(peal).metal or card.pitch == top(peal).pitch
  full: len(peal) >= goal
  hopeless: len(cracked) == 3 or len(peal) + len(rope) + len(loft) < goal

flow:
  - {shuffle: loft, quiet: true}
  - {deal: 1, from: loft, to: rope, quiet: true}
  - phase: ringing
    turns: first_player
    until: full or hopeless
    do:
      - choose: ring, muffle, whisper_metal, whisper_pitch
        if_none:
          - say: "{me} has no bell and no breath, and waits."

procedures:
  rehang(side):
    - {deal: 1, from: loft, to: "me.rope[side]", tell: "{me} hangs {cards} on the {side} rope."}

actions:
  ring:
    help: Ring one of your bells, unseen.
    pick:
      side: sides(me)
    tell: "{me} pulls the {side} rope."
    do:
      - {show: "me.rope[side]", quiet: true}
      - if: follows(bell(me, side))
        do:
          - {move: "me.rope[side]", to: peal, tell: "The {cards} joins the peal."}
          - {add: 1, to: breaths, if: breaths < 4}
        else:
          - {move: "me.rope[side]", to: cracked, tell: "The {cards} cracks."}
      - call: rehang(side)
  muffle:
    help: Put one of your bells out of the game.
    pick:
      side: sides(me)
    quiet: true
    do:
      - {move: "me.rope[side]", to: muffled, tell: "{me} muffles the {cards}."}
      - call: rehang(side)
  whisper_metal:
    name: whisper
    help: Spend a breath to tell a ringer which of their bells are of one metal.
    require:
      The band is out of breath: breaths > 0
    pick:
      ringer: others
      metal: distinct(ringer.rope, 'metal')
    tell: "{me} whispers to {ringer}."
    do:
      - {add: -1, to: breaths}
      - for: side in sides(ringer)
        do:
          - hint: ringer.rope[side]
            where: card.metal == metal
            tell: "{ringer}'s {side} bell {'is' if bell(ringer, side).metal == metal else 'is not'} {metal}."
  whisper_pitch:
    name: whisper
    help: Or tell them which are of one pitch.
    require:
      The band is out of breath: breaths > 0
    pick:
      ringer: others
      pitch: distinct(ringer.rope, 'pitch')
    tell: "{me} whispers to {ringer}."
    do:
      - {add: -1, to: breaths}
      - for: side in sides(ringer)
        do:
          - hint: ringer.rope[side]
            where: card.pitch == pitch
            tell: "{ringer}'s {side} bell {'is' if bell(ringer, side).pitch == pitch else 'is not'} a {pitch}."

scoring:
  wins: full      # a condition, so everyone wins or nobody does
  lines:
    peal: {points: len(peal), live: true, help: A point for each bell in the peal.}

display:
  colors: {brass: "#9a7411", iron: black, silver: grey}
  cards:
    bells: {title: "{metal}", corner: "{pitch}", color: "{metal}", text: ""}
  clicks: {ring.side: rope, muffle.side: rope, whisper.metal: rope, whisper.pitch: rope}
  prompts:
    ring: Click a bell of yours to ring or muffle it.
    muffle: ""
    whisper: Click another ringer's bell to whisper its metal or its pitch.
