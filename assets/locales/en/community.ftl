refusal-daily-spent = You have had your attempt for today. The daily `/leaderboard` shows when the next one comes.
refusal-no-replay = You can replay your own finished matches in this server, and those played openly in this channel. Pick one with `/replay`.
refusal-still-seated = You have just sat down at a table, so your data was not deleted. Ask again to leave it and delete your data.
refusal-already-shared = This has already been shared.
