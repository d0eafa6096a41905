## The review of a Tokken match. $whose is you, your-team or others, and $side is analysis-side.

refusal-no-moves-to-review = In deze partij is geen kaart gespeeld, dus er valt niets te analyseren.
refusal-not-your-decision = Alleen wie die keuze maakte, kan die openen. Tik op **{ button-review }** voor je eigen keuzes.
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
analysis-no-turns = Deze partij kantelde niet door één enkele zet.
analysis-stopped = De partij is niet uitgespeeld. Ze stopte met een kans van { $chance }% voor { $side }.

analysis-causes-title = De kaarten of het spel?
analysis-causes = Zo ging de kans van { $first }% naar { $last }%:
analysis-cause-own =
    { $whose ->
        [you] Jouw fouten
       *[others] Fouten van { $side }
    }
analysis-cause-rivals =
    { $rivals ->
        [one] Fouten van de tegenpartij
       *[other] Fouten van de anderen
    }
analysis-cause-cards = Geluk of pech met de kaarten
analysis-entry-cards = Gekregen kaarten om mee op te zetten ({ $cards }), bij een gemiddelde van { $expected } per speler:

analysis-accuracy-title = Nauwkeurigheid
analysis-accuracy-means = De gemiddelde score van iemands keuzes: van 100% voor een keuze die even goed is als die van de expert, tot 0% voor een die { $points }% winstkans weggeeft. Gedwongen zetten tellen niet mee.
analysis-no-choices = had nooit iets te kiezen
analysis-no-mistakes =
    { $count ->
        [one] **De expert vond geen fout in je enige keuze.**
       *[other] **De expert vond geen fout in je { $count } keuzes.**
    }
analysis-no-reasons = **De expert had soms anders gekozen, maar kan niet laten zien waarom.**
analysis-mistakes =
    { $count ->
        [one] **Een fout om van te leren**, en wat die met de winstkans deed. Tik erop om te zien wat beter was.
       *[other] **{ $count } fouten om van te leren**, en wat ze met de winstkans deden. Tik op een ervan om te zien wat beter was.
    }
analysis-open-mistake =
    Ronde { $hand }, { $turn ->
        [0] doorgeven
       *[other] beurt { $turn }
    }: { $best }% → { $chosen }%

## One mistake, and trying it again

analysis-mistake-title = Je keuze in ronde { $hand }
analysis-retry-title = Ronde { $hand }, nog een keer
analysis-place = { $number } van { $count }
analysis-chose-play = Je speelde **{ $card }**: { $move }.
analysis-chose-give = Je gaf **{ $card }** door.
analysis-now-play = Nu speel je **{ $card }**: { $move }.
analysis-now-give = Nu geef je **{ $card }** door.
analysis-better-play = Beter was **{ $card }**: { $move }.
analysis-better-give = Je had beter **{ $card }** kunnen doorgeven.
analysis-cost =
    Zo zakte { $whose ->
        [you] je winstkans
       *[your-team] de winstkans van je team
    } **van { $best }% naar { $chosen }%**.
analysis-tried = De expert probeerde beide keuzes { $tries } keer tot het eind van de ronde, en raadde daarbij naar de kaarten die jij niet kon zien.
analysis-knew = Bij deze kansen tellen je eigen kaarten mee, in de grafiek niet.
analysis-button-retry = Opnieuw
analysis-button-next = Volgende
analysis-button-overview = Overzicht
analysis-verdict-best = ✅ **Dat is de keuze van de expert.**
analysis-verdict-good = ✅ **Dat is even goed als de keuze van de expert**, voor zover die kan zien.
analysis-verdict-better = ↗️ **Dat is beter dan in de partij**, maar het kan nog beter.
analysis-verdict-same = **Dat koos je in de partij ook.**
analysis-verdict-equal = **Dat kost ongeveer evenveel als je keuze in de partij.**
analysis-verdict-worse = ↘️ **Dat is slechter dan in de partij.**
analysis-three-chances = Winstkans: nu { $now }%, in de partij { $then }%, op zijn best { $best }%.

## Why a choice was worse, or the other better: what follows it, and how often beside the other.
## $means is why-means, and $instead is why-other. $who is you or other, and $side is ours or theirs.

why-other =
    { $choice ->
        [yours] jouw keuze
       *[better] de betere keuze
    }
why-count =
    { $count ->
        [certain] Met { $instead } gebeurt dat niet.
        [never] Dat gebeurde { $here } van de { $tries } keer, en nooit met { $instead }.
       *[less] Dat gebeurde { $here } van de { $tries } keer, tegen { $there } keer met { $instead }.
    }
why-tries =
    { $count ->
        [certain] {""}
       *[other] , { $here } van de { $tries } keer
    }
why-pawn =
    { $side ->
        [theirs] { $pawn } van de tegenpartij
       *[ours] { $pawn }
    }
why-means =
    { $often ->
        [mostly] , meestal
       *[always] {""}
    } { $by ->
        [own] met je { card-name }
        [gift] met de { card-name } die je doorgeeft
        [passed] met de { card-name } die je doorgaf
        [card] met de { card-name } van { $colour }
       *[pawn] { $kind ->
            [captured] door
            [in-reach] door
           *[other] met
        } { $other }
    }
why-wins =
    { $side ->
        [ours] Dan win je
       *[theirs] Dan wint een tegenstander
    } de partij nog in deze ronde{ $means }. { why-count }
why-stuck =
    { $who ->
        [you] Dan loop je vast{ $means }, en moet je passen.
       *[other] Dan loopt { hint-seat } vast{ $means }, en moet die passen.
    } { why-count }
why-home = Dan komt { why-pawn } deze ronde thuis{ $means }. { why-count }
why-enters = Dan wordt { why-pawn } deze ronde opgezet{ $means }. { why-count }
why-captured = Dan wordt { why-pawn } geslagen{ $means }, en moet hij opnieuw beginnen. { why-count }
why-squares =
    { $steps ->
        [one] een vakje
       *[other] zo'n { $steps } vakjes
    }
why-swap-gains = Dan komt { why-pawn } door een ruil { why-squares } dichter bij huis{ $means }. { why-count }
why-swap-delays = Dan raakt { why-pawn } door een ruil { why-squares } verder van huis{ $means }. { why-count }
why-shortcut = Dan gaat { why-pawn } achteruit naar zijn thuishonk{ $means }, en dat scheelt een rondje. { why-count }
why-backs = Dan moet { why-pawn } achteruit{ $means }, en verliest hij terrein. { why-count }
why-round-again = Dan mist { why-pawn } zijn thuishonk{ $means }, en moet hij nog een rondje. { why-count }
why-blocks = Dan blijft { why-pawn } te ver vooraan in het thuishonk staan, en verspert hij de vakjes erachter voor de andere pionnen. { why-count }
why-near-home = Dan staat { why-pawn } na deze ronde vlak bij huis. { why-count }
why-near-shortcut = Dan staat { why-pawn } na deze ronde waar een zet achteruit een rondje scheelt. { why-count }
why-safe = Dan staat { why-pawn } na deze ronde op zijn startveld, waar hij veilig is en de weg verspert. { why-count }
why-on-start = Dan staat { why-pawn } na deze ronde op het startveld van een andere kleur, waar een nieuwe pion hem zou slaan. { why-count }
why-in-reach = Dan staat { why-pawn } na deze ronde waar hij geslagen kan worden{ $means }. { why-count }
why-distance =
    Dan staat { why-pawn } na deze ronde { $here ->
        [one] een vakje
       *[other] zo'n { $here } vakjes
    } van huis, tegen { $there } met { $instead }.

## The same for what the better move does at once. $spare counts the cards left that bring a pawn out.

why-not-home = Dan komt { $pawn } deze ronde niet meer thuis{ why-tries }. Met de betere keuze is hij meteen veilig.
why-not-enters =
    Dan blijft { $pawn } de rest van deze ronde in het nest{ why-tries }{ $spare ->
        [0] : je hebt geen kaart meer om mee op te zetten
       *[other] {""}
    }. Met de betere keuze doet hij meteen mee.
why-not-captured =
    Dan wordt { why-pawn }, op { $steps ->
        [one] een vakje
       *[other] { $steps } vakjes
    } van huis, deze ronde niet meer geslagen{ why-tries }. Met de betere keuze moet hij helemaal opnieuw beginnen.
