## Swap cards: a rematch with the same deals, in which the sides have exchanged seats.

button-swap-cards = Swap cards
explain-swap = The deals of table { $number } are repeated, and each side gets the other's cards. Nothing is recorded.
refusal-no-swap = Cards can be swapped only after a Tokken match between two sides, and not after a swap. **{ button-rematch }** deals new ones.
refusal-swap-is-fixed = With swapped cards, the players, their seats and the rules follow from the first match. You can watch, or open a table of your own.
record-swap = Unrated, and on no leaderboard: people remember cards.

swap-title = How the same cards fared
swap-first = First match
swap-second = This match
swap-won = **won**, { $progress }
swap-lost = lost, { $progress }
swap-conceded = conceded, { $progress }
swap-pawns-home = { $home } of { $pawns } home
swap-same-cards-won = The same cards won both matches.
swap-same-side-won =
    { $count ->
        [one] { $names } has won with both sets of cards.
       *[other] { $names } have won with both sets of cards.
    }
swap-each-won-once = Each set of cards won once.
swap-all-repeated = Every hand was dealt as at table { $number }.
swap-some-repeated =
    { $count ->
        [one] The first hand was dealt as at table { $number }, and then new cards.
       *[other] The first { $count } hands were dealt as at table { $number }, and then new cards.
    }
