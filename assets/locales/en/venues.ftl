## Where a match is played.

refusal-server-only = That only works in a server's channel.
thread-opening = opening a thread…
no-threads-here = Tables get no thread in this channel. For that, an admin needs to allow me { permission-create-public-threads }.
refusal-access-unknown = I can't tell that you may still play in { $channel }. If you may, start the game from there.
refusal-no-guests-in-dm = Here you play alone or with computers. To invite someone, open the table in a server.
which-server =
    { $game ->
        [tokken] You have a daily deal in each server. Which one do you want to play?
       *[other] You have a daily code in each server. Which one do you want to play?
    }
refusal-no-server-for-daily =
    { $game ->
        [tokken] The daily deal counts in a server, and I can't find you in one of mine. Play any game in your server once, and it works here too.
       *[other] The daily code counts in a server, and I can't find you in one of mine. Play any game in your server once, and it works here too.
    }
refusal-servers-unknown = Discord isn't telling me which servers you are in just now. Please try again.
refusal-share-in-server = Sharing posts in the server where this attempt counts. Type `/{ $game } daily` there today, and tap **{ button-share }**.
stats-title-dm = { $name } in this DM
refusal-stats-own-in-dm = Here I can show only your own games by DM. Look someone else up in a server.
refusal-no-replay-in-dm = You have finished no match in this DM yet. `/help` starts one.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-create-public-threads = Create Public Threads
permission-connect = Connect
cause-server-down = Discord has an outage on that server.
