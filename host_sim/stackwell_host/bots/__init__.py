"""Outside bots: programs that play by the bot protocol of docs/your-own-bot.md."""
