"""Playing together: hosting a club or joining one, its lobby, and chat."""
