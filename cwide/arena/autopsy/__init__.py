"""Why a warrior wins and loses, over whole matches."""
