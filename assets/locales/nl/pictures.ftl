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
picture-white-pin = juiste kleur, foute plek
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

picture-dealer = Deler
# On the dealer's button with six seats, where one letter fits.
picture-dealer-letter = D
picture-to-play = aan zet
picture-choosing = kiest
picture-winner = winnaar
picture-home = Thuis
picture-captures = Geslagen

## What a card does, in about 10 letters

picture-card-forward = +{ $steps }
picture-card-enter = op
picture-card-backward = { $steps } terug
picture-card-split = splits { $steps }
picture-card-swap = ruilen
picture-card-joker = elke kaart

## The table of cards: up to three lines of about 30 letters

picture-other-numbers = 2 3 5 6 8 9 10
picture-effect-ace = Een pion opzetten, of 1 vooruit
picture-effect-king = Een pion opzetten, of 13 vooruit
picture-effect-queen = 12 vooruit
picture-effect-jack = Twee pionnen van verschillende kleur op de baan ruilen
picture-effect-four = 4 achteruit, nooit vooruit
picture-effect-seven = 7 vooruit, vrij te verdelen over je pionnen
picture-effect-number = Zoveel vakjes vooruit
picture-effect-joker = Een kaart naar keuze

## Pictures of the rules

picture-nest = Nest
picture-start = Start
picture-gate = Poort
picture-start-and-gate = Start en poort
picture-home-lane = Thuishonk
picture-four-from-start = Met een 4 gaat een pion van zijn startveld terug naar zijn poort, vlak voor het thuishonk.
picture-queue = Een 3 past: R2 sluit aan achter R1.
picture-no-jumping = Met een 5 springt R2 over R1. Dat mag thuis niet.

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
