## Why the Tokken expert would make a move. $pawn and $other are labels, such as R2.

hint-seat =
    { $seat ->
       *[0] { seat-0 }
        [1] { seat-1 }
        [2] { seat-2 }
        [3] { seat-3 }
        [4] { seat-4 }
        [5] { seat-5 }
    }

hint-wins = Hiermee win je de partij
hint-home = { $pawn } is veilig thuis
hint-captures = { $pawn } slaat { $other }
hint-sweeps = { $pawn } slaat in één keer { $count } pionnen van de tegenpartij
hint-pushes-onto = Je duwt { $pawn } op { $other }, die zo geslagen wordt
hint-pushes-past = Je duwt { $pawn } voorbij zijn thuishonk
hint-shortcut = { $pawn } gaat achteruit naar zijn thuishonk, en dat scheelt een rondje
hint-swap-gains =
    { $steps ->
        [one] De ruil brengt { $pawn } een vakje dichter bij huis
       *[other] De ruil brengt { $pawn } { $steps } vakjes dichter bij huis
    }
hint-swap-delays =
    { $steps ->
        [one] De ruil zet { $pawn } een vakje terug
       *[other] De ruil zet { $pawn } { $steps } vakjes terug
    }
hint-lines-up = Daarna kan { $pawn } met je { card-name } het thuishonk in
hint-lines-up-shortcut = Daarna kan { $pawn } met je { card-name } achteruit naar zijn thuishonk
hint-enters = { $pawn } komt uit het nest
hint-leaves-start = { $pawn } gaat van het startveld van { hint-seat } af
hint-escapes = { $pawn } komt buiten bereik van { $other }
hint-threatens = Daarna kan { $pawn } met je { card-name } { $other } slaan
hint-deeper = { $pawn } schuift door in het thuishonk
hint-advances =
    { $steps ->
        [one] { $pawn } komt een vakje dichter bij huis
       *[other] { $pawn } komt { $steps } vakjes dichter bij huis
    }
hint-forced = Je hebt geen andere zet
hint-least-harm = Je andere zetten lijken slechter

## Why it would pass a card. $seat is the partner's.

hint-give-wins = { hint-seat } kan er de partij mee winnen
hint-give-home = { hint-seat } kan er { $pawn } mee thuisbrengen
hint-give-shortcut = { hint-seat } kan er { $pawn } mee terugzetten tot bij het thuishonk
hint-give-captures = { hint-seat } kan er { $other } mee slaan
hint-give-sweeps = { hint-seat } kan er { $count } pionnen van de tegenpartij mee slaan
hint-give-pushes-onto = { hint-seat } kan er { $pawn } mee op { $other } duwen
hint-give-pushes-past = { hint-seat } kan er { $pawn } mee voorbij zijn thuishonk duwen
hint-give-swap-gains = { hint-seat } kan ermee ruilen, zodat { $pawn } dichter bij huis komt
hint-give-enters = { hint-seat } kan er { $pawn } mee opzetten
hint-give-playable = { hint-seat } kan deze kaart nu spelen, en jij niet
hint-give-helps = { hint-seat } heeft er misschien meer aan dan jij
hint-give-spare = Deze kaart kun je het best missen
