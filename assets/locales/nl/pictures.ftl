## Words in pictures. Room is tight: a line that is too long shrinks a little, then is cut short,
## which fails a test in tests/render.

# A player's or a team's name.
picture-wins = { $name } wint
picture-draw = Gelijkspel
picture-unfinished = Niet uitgespeeld

## The Codebreaker board

# Stands in for a name that the font can't draw.
picture-player = Speler { $number }
picture-code = Code
picture-guess = Poging
# Heads the pins that each peg of a guess earns.
picture-earns = Geeft
picture-black-pin = juiste kleur, juiste plek
picture-white-pin = juiste kleur, verkeerde plek
picture-round = Ronde { $round } van { $rounds }
picture-maker = codemaker
picture-breaker = codekraker
picture-resigned = forfait
picture-fewest-wins = Laagste score wint

# These three stand under their number, which is drawn large.
picture-rows-left =
    { $count ->
        [one] rij over
       *[other] rijen over
    }
picture-rows-to-break =
    { $count ->
        [one] rij gebruikt
       *[other] rijen gebruikt
    }
picture-rows-unbroken =
    { $count ->
        [one] rij, niet gekraakt
       *[other] rijen, niet gekraakt
    }

## The Codebreaker result

picture-broken-in =
    { $count ->
        [one] Gekraakt in 1 rij
       *[other] Gekraakt in { $count } rijen
    }
picture-unbroken = Niet gekraakt
picture-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
picture-solo-detail = { $name } · { $mode } · { $colours } kleuren
picture-duel-detail = { $mode } · laagste score wint
picture-name-resigned = Forfait van { $name }

## Tokken

# The dealer's mark, where one letter fits.
picture-dealer-letter = D
picture-to-play = aan zet
picture-choosing = kiest
picture-winner = winnaar
picture-home = Thuis
picture-captures = Geslagen
picture-first-home = Als eerste alle vier de pionnen thuis

## What a card does, in about 10 letters

picture-card-forward = +{ $steps }
picture-card-enter = op
picture-card-backward = { $steps } terug
picture-card-split = splits { $steps }
picture-card-swap = ruilen
picture-card-joker = elke kaart
# These stand on a line of their own, under the first.
picture-card-or = of { $other }
picture-card-sweeps = slaat alles
picture-card-most-pawns = ≤ { $most } pionnen
picture-card-any-pawn = elke pion
picture-card-own-pawn = eigen pion

## The table of cards: up to three lines of about 30 letters

picture-effect-enter = Alleen een pion opzetten
picture-effect-enter-or-go = Een pion opzetten, of { $steps } vooruit
picture-effect-enter-or-either = Een pion opzetten, of { $steps } of { $other } vooruit
picture-effect-forward = { $steps } vooruit
picture-effect-any-pawn = { $steps } vooruit, met je eigen pion of een andere op de baan
picture-effect-swap = Twee pionnen van verschillende kleur op de baan ruilen
picture-effect-swap-own = Je pion op de baan ruilen met een andere kleur
picture-effect-backward = { $steps } achteruit, nooit vooruit
picture-effect-both-ways = { $steps } achteruit of { $steps } vooruit
picture-effect-split = { $steps } vooruit, vrij te verdelen over je pionnen
picture-effect-split-few = { $steps } vooruit, te verdelen over hoogstens { $most } pionnen
# These three follow one of the sentences above, after a full stop.
picture-effect-sweeps = Elke gepasseerde pion wordt geslagen
picture-effect-safe-stay = Geen veilige pion
picture-effect-safe-freed = Geen veilige pion van een ander
picture-effect-number = Zoveel vakjes vooruit
picture-effect-joker = Een kaart naar keuze

## Pictures of the rules

picture-nest = Nest
picture-start = Start
picture-gate = Poort
picture-start-and-gate = Start en poort
picture-home-lane = Thuishonk
picture-four-from-start = Met een 4 gaat een pion van zijn startveld terug naar zijn poort, vlak voor het thuishonk.
picture-four-back-from-start = Met een 4 achteruit gaat een pion van zijn startveld naar zijn poort, vlak voor het thuishonk.
picture-four-near-home = Met een 4 achteruit vanaf het startveld staat een pion nog maar { $steps } stappen van het thuishonk.
picture-queue = Een 3 past: R2 sluit aan achter R1.
picture-no-jumping = Met een 5 springt R2 over R1. Dat mag thuis niet.
picture-no-jumping-laps = Met een 5 mag R2 thuis niet over R1 springen, alleen nog een rondje lopen.
picture-queue-filled = Een 5 past: R2 komt vlak achter R1.
picture-no-gap = Een 3 laat een gat. Het thuishonk vult zich van achteren.
picture-no-gap-laps = Een 3 laat thuis een gat, dus R2 kan alleen nog een rondje lopen.

## Charts

picture-rating = Rating
picture-rating-now = Nu { $rating }
picture-earlier = eerder
picture-latest = laatste partij
picture-rows-title = Rijen per code
picture-rows-used = Gebruikte rijen
picture-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
