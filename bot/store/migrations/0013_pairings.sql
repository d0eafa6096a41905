-- A pairing now gets its match's id in the transaction that opens the table. Before, a crash could
-- come between the two.
UPDATE pairings SET match_id = (
    SELECT id FROM matches WHERE occasion = 'tournament'
        AND occasion_key = pairings.tournament_id || ':' || pairings.round || ':' || pairings.number
) WHERE match_id IS NULL;

-- A series' score names its parts.
UPDATE matches SET series_score = json_object(
    'wins', json(json_extract(series_score, '$[0]')), 'draws', json_extract(series_score, '$[1]')
) WHERE series_score IS NOT NULL;
