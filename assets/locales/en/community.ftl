refusal-daily-spent = You have had your attempt at today’s code. There is a new one after midnight.
refusal-no-replay = You can replay your own finished matches in this server, and those played openly in this channel. Pick one with /replay.
refusal-still-seated = You have just sat down at a table, so your data was not deleted. Ask again to leave it and delete your data.
