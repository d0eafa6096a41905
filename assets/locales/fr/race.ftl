## Codebreaker's race

about-codebreaker-race = Une course de 2 à 12 joueurs, où tout le monde cherche ses codes en même temps
about-race-rounds = Nombre de codes par personne (par défaut : 3)
help-button-race = Course Codebreaker
race-of = Course { $game }

## The lobby and the rules

button-add-computer = Ajouter un ordi
button-remove-computer = Retirer un ordi
race-computers =
    { $count ->
        [one] { $count } ordi ({ $level })
       *[other] { $count } ordis ({ $level })
    }
race-minutes = Chacun a { $count } minutes en tout. À égalité, le plus rapide gagne.
race-days =
    { $count ->
        [one] Chacun a { $count } jour en tout.
       *[other] Chacun a { $count } jours en tout.
    }
explain-race =
    { $count ->
        [one] Chacun cherche son propre code, en même temps que les autres. Chaque ligne coûte un point, et le plus petit score gagne.
       *[other] Chacun cherche ses propres codes, { $count } en tout, en même temps que les autres. Chaque ligne coûte un point, et le plus petit score gagne.
    }
explain-race-time = Si ton temps est écoulé, tes codes restants comptent comme non trouvés.
start-race-question =
    { $count ->
        [one] **Lancer sans attendre ?** { $names } n'a pas encore répondu et manquerait cette course.
       *[other] **Lancer sans attendre ?** { $names } n'ont pas encore répondu et manqueraient cette course.
    }
refusal-race-needs-two = Il faut être deux pour une course. Attends quelqu'un, ou appuie sur **{ button-add-computer }**.
refusal-no-race-in-dm = Une course se joue sur un serveur, où d'autres peuvent la rejoindre. Ici, tu peux jouer à `/codebreaker solo` ou `/codebreaker duel`.
refusal-not-in-a-race = Une course ne peut pas avoir la règle { $name }.
guide-codebreaker-race-title = La course
guide-codebreaker-race =
    🔸 Avec `/codebreaker race`, 2 à 12 joueurs cherchent des codes en même temps, chacun sur son plateau.
    🔸 Chacun reçoit ses propres codes, tirés au hasard : 3 par défaut, ou de 1 à 10. Le plus petit total de lignes gagne. En direct, le temps départage les personnes à égalité.
    🔸 Ton temps total est d'un tour par code : { $minutes } minutes par code en direct. Aucune ligne ne peut durer plus d'un tour, et il n'y a pas de pause.
    🔸 { explain-race-time } Si quelqu'un part, les autres continuent.

## While it runs

button-my-board = Mon plateau
race-racing =
    { $count ->
        [one] { $names } est encore en course.
       *[other] { $names } sont en course.
    }
race-to-beat =
    { $count ->
        [one] 🏁 À battre : { $name }, avec { $count } ligne.
       *[other] 🏁 À battre : { $name }, avec { $count } lignes.
    }
race-finished =
    { $count ->
        [one] **Tu as terminé**, avec { $count } ligne.
       *[other] **Tu as terminé**, avec { $count } lignes.
    }
race-out-of-time = ⏰ **Ton temps est écoulé.** Avec tes codes non trouvés, cela fait { $count } lignes.
refusal-race-finished = Ta course à la table { $number } est finie. Le résultat arrivera quand les autres auront terminé.
refusal-secret-in-race = La table { $number } est une course : c'est moi qui tire les codes. Utilise `/codebreaker guess`.

## The result

race-verdict-rows =
    { $count ->
        [one] { $name } gagne, avec { $count } ligne
       *[other] { $name } gagne, avec { $count } lignes
    }
race-verdict-time =
    { $count ->
        [one] { $name } gagne, avec { $count } ligne et un meilleur temps
       *[other] { $name } gagne, avec { $count } lignes et un meilleur temps
    }
race-verdict-draw =
    { $count ->
        [one] Égalité entre { $names }, avec { $count } ligne chacun
       *[other] Égalité entre { $names }, avec { $count } lignes chacun
    }
race-verdict-last = { $name } gagne : il ne reste personne d'autre

## The pictures and their alt text. A note has room for about eight letters.

picture-race-detail = { $mode } · le plus petit total gagne
picture-race-round = Manche
picture-race-rows = Lignes
picture-rows-in-all =
    { $count ->
        [one] ligne en tout
       *[other] lignes en tout
    }
race-note-finished = terminé
race-note-late = trop tard
race-note-left = abandon
race-alt-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
race-alt-round = manche { $round }
