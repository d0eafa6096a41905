-- Up to format 4, each leg of a Tokken move in `state` ended in the one pawn that it captured, or
-- null. It now ends in a list of [pawn, place]. A state that can't be read is left as it is.
UPDATE matches SET state = json_set(state, '$.events', json((
    SELECT json_group_array(json(CASE json_extract(event.value, '$[0]') WHEN 'played' THEN
        json_set(event.value, '$[4]', json((
            SELECT json_group_array(json_set(leg.value, '$[3]', json(
                CASE json_type(leg.value, '$[3]')
                WHEN 'null' THEN '[]'
                WHEN 'integer' THEN json_array(json_array(
                    json_extract(leg.value, '$[3]'), json_extract(leg.value, '$[2]')))
                ELSE json_extract(leg.value, '$[3]') END)))
            FROM json_each(event.value, '$[4]') AS leg WHERE leg.type = 'array')))
        ELSE event.value END))
    FROM json_each(state, '$.events') AS event WHERE event.type = 'array')))
WHERE game = 'tokken' AND CASE WHEN json_valid(state) THEN EXISTS (
    SELECT 1 FROM json_tree(state, '$.events')
    WHERE fullkey GLOB '*][[]4][[]*][[]3]' AND type IN ('null', 'integer')
) END;
