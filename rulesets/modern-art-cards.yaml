# The same game as Masters Gallery, with other artists.
format: 1
extends: masters-gallery
title: "Modern Art: The Card Game"

rules:
  The artists: Lite Metal has 17 cards, Yoko 18, Christin P. 19, Karl Gitter 20 and Krypto 21.

data:
  artists: [Lite Metal, Yoko, Christin P., Karl Gitter, Krypto]

display:
  icon: art/modern/2.svg
  cards:
    masterpieces:
      picture: art/modern/{position(artist, artists) % 5 + 1}.svg
