"""Send pages to Discord within its limits, and make sense of its errors."""
