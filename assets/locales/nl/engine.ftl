## Why the rules refuse something.

refusal-unknown-rule = De regel “{ $name }” bestaat niet. Dit zijn de regels: { $known }.
refusal-rule-not-switch = De regel { $name } moet true of false zijn.
refusal-rule-not-number = De regel { $name } moet een geheel getal zijn.
refusal-rule-not-name = De regel { $name } moet een naam tussen aanhalingstekens zijn.
refusal-rule-unknown-choice = De regel { $name } kan niet “{ $value }” zijn. Kies uit: { $known }.
refusal-rule-out-of-range =
    Het aantal { $name ->
        [colours] kleuren
        [rows] rijen
        [rounds] rondes
       *[other] { $name }
    } moet minstens { $least } en hoogstens { $most } zijn.
refusal-unknown-action = “{ $action }” is geen actie in dit spel.
refusal-match-over = Deze partij is afgelopen.
refusal-not-your-turn = Je bent niet aan de beurt. Op de tafel zie je wie wel.
refusal-not-now = Dat kan op dit moment van de partij niet.

refusal-code-not-digits = “{ $code }” is geen code. Typ vier cijfers, zoals 1123.
refusal-code-length = Een code heeft 4 pionnen, en deze heeft er { $count }.
refusal-no-empty-holes = In deze modus mag geen gaatje leeg (0) blijven. Zet in alle vier een kleur.
refusal-colour-not-in-play = Kleur { $peg } doet in dit spel niet mee. Gebruik kleur 1 tot en met { $colours }.
refusal-no-repeats = In deze modus mag elke kleur maar één keer in de code zitten. Vervang de dubbele pion.
refusal-one-empty-hole = In deze modus mag de code hoogstens één leeg gaatje hebben.
refusal-unknown-colour = “{ $word }” is geen kleur in dit spel. Gebruik deze namen of cijfers: { $choices }.
refusal-ambiguous-initial = “{ $letter }” kan meer dan één ding betekenen: { $choices }. Typ de hele naam of het cijfer.
refusal-code-unclear = Ik zie niet welke vier pionnen dat zijn. Typ ze op volgorde, zoals 1123 of rood rood blauw geel.
refusal-no-code-fits = Geen enkele code past bij al deze rijen. Controleer de pinnetjes en de regels.
refusal-code-already-broken = Een rij heeft vier zwarte pinnetjes, dus de code is al gekraakt.
refusal-guess-repeated = Je hebt { $code } al geprobeerd in rij { $row }. Probeer iets anders; dit kost je niets.

refusal-seat-count = Tokken speel je met 2 tot en met 6, niet met { $count }.
refusal-teams-of-three-need-six = Voor teams van drie heb je 6 spelers nodig.
refusal-teams-of-three-alone = Teams van drie en ieder voor zich gaan niet samen. Kies een van de twee.
refusal-unknown-card = “{ $card }” is geen kaart. De kaarten schrijf je als A 2 3 4 5 6 7 8 9 10 J Q K joker.
refusal-pawn-count = Plaats { $seat } moet 4 pionnen hebben, en heeft er { $count }.
refusal-off-the-board = Plaats { $seat } heeft een pion op “{ $place }”, buiten het bord. Gebruik n, 0 tot en met { $last }, of h1 tot en met h4.
refusal-square-shared = Er staan twee pionnen op één vakje: { $place } van plaats { $seat }.
refusal-card-not-held = Die kaart heb je niet.
refusal-illegal-move = Die zet kan niet met die kaart. Tik op de kaart om te zien wat wel kan.
