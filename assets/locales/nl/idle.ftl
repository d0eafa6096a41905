# A match that nobody plays. $when reads as "over 14 dagen".

idle-warning =
    { $count ->
        [one] Je partij { $game } sluit over 1 dag, tenzij een speler de partij bewaart of verder speelt ({ $where }).
       *[other] Je partij { $game } sluit over { $count } dagen, tenzij een speler de partij bewaart of verder speelt ({ $where }).
    }
idle-will-lose = Sluit de partij, dan telt dat als verlies.
button-keep = Partij bewaren
idle-kept = De partij is bewaard. Als niemand speelt, sluit ze { $when }.
idle-closed = Je partij { $game } is gesloten, want er is twee weken niet gespeeld ({ $where }).
idle-lost = Dat telt als verlies.
refusal-not-yours-to-keep = Alleen wie meespeelt, kan deze partij bewaren.
