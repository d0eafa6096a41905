# A match that nobody plays. $when reads as "dans 14 jours".

idle-warning =
    { $count ->
        [one] Ta partie de { $game } ferme dans 1 jour, sauf si quelqu'un la garde ou y joue ({ $where }).
       *[other] Ta partie de { $game } ferme dans { $count } jours, sauf si quelqu'un la garde ou y joue ({ $where }).
    }
idle-will-lose = Si elle ferme, ça compte comme une défaite.
button-keep = Garder la partie
idle-kept = La partie est gardée. Si personne ne joue, elle ferme { $when }.
idle-closed = Ta partie de { $game } est fermée : personne n'y a joué depuis deux semaines ({ $where }).
idle-lost = Ça compte comme une défaite.
refusal-not-yours-to-keep = Il faut jouer cette partie pour pouvoir la garder.
