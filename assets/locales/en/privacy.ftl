## /privacy

about-privacy = See what is stored about you, get a copy, or delete it

privacy-title = Your data
privacy-stored =
    I store:
    - your Discord id, and your display name in each server where you play
    - your settings and language, and whether and where I can DM you
    - your matches, with every move and result
    - your ratings, streaks and stats
    - the tournaments that you entered or organised, and your titles
    - whether a server's moderators have barred or unranked you
privacy-not-stored = I store no message text, avatar or member list. Your data stays with my operator, who runs this bot.
privacy-server = A server's data is deleted { $days } days after I am removed from it.
privacy-policy = Privacy policy
privacy-contact = Questions or problems: { $contact }
button-copy = Send me a copy
button-delete = Delete my data
button-keep-data = Keep it

privacy-copy = This is your data from every server. A match's moves are in it once the match is over.
refusal-copy-under-way = Your copy is already on its way.
refusal-copy-too-large = Your data is over { $limit } MB even when packed, which Discord won't take. Ask my operator for it.
# Fluent takes a star at the start of a line for syntax, so this text begins beside its key.
privacy-question = **Delete your data in every server?** This can't be undone.
    - Your name, settings, ratings, stats, streaks and titles go, and you withdraw from any tournament.
    - Your matches stay for the other players, with “{ deleted-player }” in your seat.
    - If a server has barred or unranked you, that stays, and I keep your id and the server's for it.
    - Messages that are already on Discord stay, and so do copies that my operator made by hand.
    - Your data leaves my own backups within 30 days. I keep a dated hash of your id, so that no backup can bring it back.
privacy-open-tables =
    { $count ->
        [one] You also leave your open table.
       *[other] You also leave your { $count } open tables.
    }
refusal-deletion-limit = You have deleted your data { $limit } times in a day. Try again tomorrow.
privacy-deleted = Your data has been deleted. If you use me again, you start afresh.
