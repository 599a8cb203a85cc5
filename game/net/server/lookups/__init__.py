"""What a member may look up or practise, none of which changes the club."""
