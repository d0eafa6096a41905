## Codebreaker's table and panel. A peg is a "pion", a pin a "pinnetje", a guess a "poging".

summary-colours = { $count } kleuren
summary-rows = { $count } rijen
summary-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
summary-unbroken-to-maker = ongekraakt: straf voor de codemaker
explain-board = Modus { $mode }: { $holds }. Er zijn { $colours } kleuren, en { $rows } rijen om de code te kraken.
explain-duel = Jullie spelen { $rounds } rondes en wisselen steeds van rol. Elke rij kost de codekraker een strafpunt, en wie de minste heeft, wint.
explain-unbroken-breaker = Een ongekraakte code kost de codekraker { $points } strafpunten.
explain-unbroken-maker = Een ongekraakte code kost de codemaker { $points } strafpunten.
explain-odd = Bij een oneven aantal rondes moet één speler vaker kraken, dus deze partij telt niet voor de rating.

pins = { $black } zwart, { $white } wit
row-line = { $guess }: { $pins }
your-code = Jouw code is { $code }.
the-code-was = De code was { $code }.
round-broken =
    { $count ->
        [one] Ronde { $round }: { $name } kraakte { $code } in 1 rij.
       *[other] Ronde { $round }: { $name } kraakte { $code } in { $count } rijen.
    }
round-unbroken = Ronde { $round }: { $name } kraakte { $code } niet.
resigned = { $name } heeft opgegeven.
lost-on-time = De tijd van { $name } is om.
waiting-guess = { $name } is bij rij { $row } van { $rows }
waiting-code = { $name } maakt de code voor ronde { $round }
prompt-guess = **Kies vier pionnen voor rij { $row } van { $rows }** en tik op { button-submit }
prompt-code = **Maak een code van vier pionnen** voor { $name } ({ $holds }) en tik op { button-submit }

button-undo = Wissen
button-submit = Klaar
button-set-code = Code maken
button-my-code = Mijn code
button-give-up = Opgeven
button-give-up-round = Ronde opgeven
button-review = Analyse
button-suggest = Stel een poging voor
button-round = Ronde { $number }
button-play-daily = Speel de dagcode

give-up-question = **Opgeven en de code zien?**
give-up-counts = Die telt dan in je resultaten als niet gekraakt.
give-up-daily = Die telt dan als niet gekraakt, je reeks stopt, en je krijgt geen tweede kans.
give-up-practice = Dit is een oefenpartij, dus er wordt niets bijgehouden.
give-up-round-question = **Ronde { $round } opgeven en de code zien?**
refusal-not-breaking = Alleen wie een code aan het kraken is, kan die opgeven.
refusal-row-full = Alle vier de gaatjes zijn gevuld. Tik op **{ button-submit }**, of op **{ button-undo }** om een pion terug te nemen.
refusal-row-not-full =
    { $count ->
        [one] Een code heeft vier pionnen. Kies er eerst nog 1.
       *[other] Een code heeft vier pionnen. Kies er eerst nog { $count }.
    }

verdict-broken =
    { $count ->
        [one] { $name } kraakte de code in 1 rij
       *[other] { $name } kraakte de code in { $count } rijen
    }
verdict-unbroken = { $name } heeft de code niet gekraakt
verdict-draw = Gelijkspel: { $points } tegen { $points }
verdict-points = { $name } wint met { $points } tegen { $against }
verdict-resigned = { $name } wint, want { $other } gaf op
verdict-on-time = { $name } wint, want de tijd van { $other } was om

## Alt text

alt-board = Codebreaker-bord, modus { $mode }, { $rows } rijen. Pionnen: { $legend }.
alt-rows = Rijen tot nu toe: { $rows }.
alt-no-rows = Nog geen rijen.
alt-code = De code is { $code }.
alt-score = Ronde { $round }. Strafpunten: { $scores }.
alt-round-broken =
    { $count ->
        [one] Ronde { $round }: { $name } kraakte { $code } in 1 rij.
       *[other] Ronde { $round }: { $name } kraakte { $code } in { $count } rijen.
    }
alt-round-unbroken = Ronde { $round }: { $name } kraakte { $code } niet.

## The coach. "Optimaal" is proven; "goed" is a heuristic's choice and must not be called the best.

coach-fitting =
    { $count ->
        [one] Er is nog maar **1** code mogelijk.
       *[other] Er zijn nog **{ $count }** codes mogelijk.
    }
coach-best = Een optimale poging is { $guess }.
coach-good = Een goede poging is { $guess }.
coach-best-chance = Daarmee is je kans om de code op tijd te kraken { $broken } op { $codes }.
coach-good-chance = Daarmee is je kans om de code op tijd te kraken ongeveer { $broken } op { $codes }.
coach-cannot-be-code = Dat kan de code niet zijn, maar je komt er meer mee te weten dan met een mogelijke code.

refusal-nothing-to-review = Een analyse is er pas na een ronde met minstens één rij.
review-title = Analyse van de rijen van { $name }
review-code-broken =
    { $count ->
        [one] De code is in 1 rij gekraakt.
       *[other] De code is in { $count } rijen gekraakt.
    }
review-code-unbroken = **De code is niet gekraakt.** Het was { $code }.
review-row = Rij { $row }
review-mark-good = goed
review-mark-poor = zwak
review-mark-broken = gekraakt
review-mark-contradicts = ≠ rij { $row }
review-codes-left = Codes over
review-alt-row = Rij { $row }, { $guess }: { $pins }; { $mark }.
review-no-poor-row = Geen enkele rij was zwak.
review-contradicts = Dit spreekt rij { $row } tegen, die { $did } gaf. Was dit de code, dan had die rij { $would } gegeven.
review-black = { $count } zwart
review-white = { $count } wit
review-no-pins = geen pinnetjes
review-ruled-out = Dit spreekt rij { $row } tegen, die { $peg } al uitsloot.
review-useful-test = Rij { $row } spreekt rij { $earlier } tegen, maar was een nuttige test.
review-not-a-code = Zo'n code bestaat niet in deze modus.
review-one-left = Alleen { $guess } was nog mogelijk.
review-better = Beter was { $guess }, dat nog de code kon zijn.
review-better-is-a-test = { $guess } kan de code niet zijn, maar zegt meer.
review-leaves = Hierna konden er { $own } codes overblijven, na { $guess } hoogstens { $best }.
review-slower = { $guess } is gemiddeld { $cost } rij sneller.
review-best-chance = De kans om de code op tijd te kraken was { $own } op { $codes }, tegen { $best } met { $guess }.
review-good-chance = De kans om de code op tijd te kraken was zo'n { $own } op { $codes }, tegen { $best } met { $guess }.
review-code-accuracy = **Nauwkeurigheid:** { $accuracy }%
review-good-luck =
    { $count ->
        [one] Geluk scheelde ongeveer een rij.
       *[other] Geluk scheelde ongeveer { $count } rijen.
    }
review-bad-luck =
    { $count ->
        [one] Pech kostte ongeveer een rij.
       *[other] Pech kostte ongeveer { $count } rijen.
    }
review-tie-break = Rijen verloren tegenover optimaal spel (beslist bij gelijke stand): { $cost }
