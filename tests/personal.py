"""What the bot holds about a person: in their own copy, and in the bytes of its files."""

import json


async def data_copy(app, user_id):
    async with app.community.data_copies.sending(user_id) as copy:
        return json.loads(copy.content)


def files_with_traces(paths, *people):
    """SQLite stores a number as eight bytes, as a varint if it is a row's id, or as text."""
    traces = []
    for user_id, name in people:
        varint = bytes(0x80 | user_id >> shift & 0x7F for shift in range(57, 7, -7))
        traces += [name.encode(), str(user_id).encode(), user_id.to_bytes(8)]
        traces.append(varint + bytes([user_id & 0xFF]))
    contents = {path: path.read_bytes() for path in paths if path.is_file()}
    return sorted(p.name for p, data in contents.items() if any(each in data for each in traces))
