## The review of a Tokken match. $whose is you, your-team or others, and $side is analysis-side.

refusal-no-moves-to-review = In deze partij is geen kaart gespeeld, dus er valt niets te analyseren.
refusal-not-your-decision = Alleen wie die keuze maakte, kan haar openen. Tik op **Analyse** voor je eigen keuzes.
percent = { $number }%
picture-hand = Ronde

analysis-title = Analyse
analysis-side =
    { $whose ->
        [you] jou
        [your-team] je team
       *[others] { $colours }
    }
analysis-chart-title =
    { $whose ->
        [you] Jouw winstkans
        [your-team] Winstkans van je team
       *[others] Kans van { $side }
    }
analysis-chart-alt = { $title }, zet voor zet. Die begon op { $first }%, bleef tussen { $lowest }% en { $highest }%, en eindigde op { $last }%.
analysis-turn = Ronde { $hand }: van { $before }% naar { $after }%
analysis-sat-out =
    { $count ->
        [one] { $names } kan niet.
       *[other] { $names } kunnen niet.
    }
analysis-no-turns = Geen enkele zet deed deze partij in zijn eentje kantelen.
analysis-stopped = De partij is niet uitgespeeld. Ze stopte met een kans van { $chance }% voor { $side }.

analysis-causes-title = De kaarten of het spel?
analysis-causes-none = Geen van beide had nog veel verschil gemaakt.
analysis-luck =
    { $how ->
        [good] De kaarten vielen goed voor { $side }.
        [bad] De kaarten vielen slecht voor { $side }.
       *[even] De kaarten vielen niet goed en niet slecht voor { $side }.
    }
analysis-rivals =
    { $rivals ->
        [one] de tegenpartij
       *[other] de anderen
    }
analysis-skill =
    { $how ->
        [good] Fouten kostten { $side } minder dan { analysis-rivals }.
        [bad] Fouten kostten { $side } meer dan { analysis-rivals }.
       *[even] Fouten maakten weinig verschil.
    }
analysis-parts = Snijd wat er gebeurde in 10 stukken: **{ $cards } voor de kaarten, { $play } voor het spel**.

analysis-accuracy-title = Nauwkeurigheid
analysis-accuracy-means = De gemiddelde score van iemands keuzes: van 100% voor een keuze die even goed is als die van de expert, tot 0% voor een die { $points } punten winstkans kost. Gedwongen zetten tellen niet mee.
analysis-no-choices = had nooit iets te kiezen
analysis-no-mistakes =
    { $count ->
        [one] **De expert vond geen fout in je enige keuze.**
       *[other] **De expert vond geen fout in je { $count } keuzes.**
    }
analysis-mistakes =
    { $count ->
        [one] **Je enige fout.** Tik erop om te zien wat beter was.
       *[other] **Je { $count } duurste keuzes.** Tik op een ervan om te zien wat beter was.
    }
analysis-open-mistake =
    { $points ->
        [one] Ronde { $hand }: kostte 1 punt
       *[other] Ronde { $hand }: kostte { $points } punten
    }

## One mistake, and trying it again

analysis-mistake-title = Je keuze in ronde { $hand }
analysis-retry-title = Ronde { $hand }, nog een keer
analysis-place = { $number } van { $count }
analysis-chose-play = Je speelde **{ $card }**: { $move }.
analysis-chose-give = Je gaf **{ $card }** door.
analysis-now-play = Nu speel je **{ $card }**: { $move }.
analysis-now-give = Nu geef je **{ $card }** door.
analysis-better-play = Beter was **{ $card }**: { $move }.
analysis-better-give = Beter was **{ $card }** door te geven.
analysis-cost =
    Dat kostte { $whose ->
        [you] je
       *[your-team] je team
    } **{ $points ->
        [one] 1 punt
       *[other] { $points } punten
    }**: { $chosen }% winstkans in plaats van { $best }%.
analysis-knew = Bij deze kansen tellen je eigen kaarten mee, in de grafiek niet.
analysis-marked = Het bord toont de betere zet. { analysis-knew }
analysis-button-retry = Probeer opnieuw
analysis-button-next = Volgende
analysis-button-overview = Overzicht
analysis-verdict-best = ✅ **Dat is de keuze van de expert.**
analysis-verdict-good = ✅ **Dat is even goed als de keuze van de expert**, voor zover die kan zien.
analysis-verdict-better = ↗️ **Dat is beter dan in de partij**, maar het kan nog beter.
analysis-verdict-same = **Dat koos je in de partij ook.**
analysis-verdict-equal = **Dat kost ongeveer evenveel als je keuze in de partij.**
analysis-verdict-worse = ↘️ **Dat is slechter dan in de partij.**
analysis-three-chances = Winstkans: nu { $now }%, in de partij { $then }%, op zijn best { $best }%.

## Why a choice was worse, or the other better. The hints give more reasons.

why-captures-own = Zo moet { $pawn }, van je eigen kant, terug naar het nest
why-round-again = { $pawn } mist zijn thuishonk, en moet nog een rondje
why-loses-ground =
    { $steps ->
        [one] { $pawn } raakt een vakje verder van huis
       *[other] { $pawn } raakt { $steps } vakjes verder van huis
    }
why-helps-rival =
    { $steps ->
        [one] Zo komt { $pawn } van de tegenpartij een vakje dichter bij huis
       *[other] Zo komt { $pawn } van de tegenpartij { $steps } vakjes dichter bij huis
    }
why-stuck =
    { $count ->
        [one] Zoals de pionnen dan staan, kun je je laatste kaart niet spelen
       *[other] Zoals de pionnen dan staan, kun je geen van je { $count } andere kaarten spelen
    }
why-only-bad-moves = Zoals de pionnen dan staan, kunnen je andere kaarten je alleen maar schaden
why-on-start = Dan staat { $pawn } op het startveld van { hint-seat }, waar een nieuwe pion hem zou slaan
why-in-reach = Dan staat { $pawn } binnen bereik van { $other }
why-leaves-safety = { $pawn } verlaat zijn startveld, waar hij veilig staat en de weg verspert
why-can-wait = Er was geen haast bij: na de betere zet kan deze nog steeds
why-needed =
    Je gaf je { card-name } weg, waarmee je { $use ->
        [wins] het spel kon winnen
        [home] { $pawn } kon thuisbrengen
        [shortcut] { $pawn } kon terugzetten tot bij het thuishonk
        [enters] een pion kon opzetten
        [swap-gains] { $pawn } dichter bij huis kon ruilen
        [pushes-past] { $pawn } voorbij zijn thuishonk kon duwen
       *[captures] een pion van de tegenpartij kon slaan
    }
why-captures = { $pawn } van de tegenpartij moet helemaal opnieuw beginnen
why-captures-more = Zo moeten { $count } pionnen van de tegenpartij terug naar het nest
why-captures-further = { $pawn } was verder dan { $other }, en is dus de betere vangst
why-deeper = { $pawn } gaat dieper het thuishonk in, wat erachter plaats maakt
why-keeps = Je bewaart je { card-name } voor later
why-no-use = Zoals de pionnen staan, levert deze kaart je niets op, en de andere wel
why-partner-can-play = Zoals de pionnen staan, kan { hint-seat } deze kaart spelen, en de andere niet
why-unclear = Geen reden springt eruit: de expert weegt alle pionnen en je andere kaarten samen
