"""The methods that papers on polarity lexicons measure themselves against."""
