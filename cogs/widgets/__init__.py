"""What every cog builds its messages and answers from."""
