"""Why a warrior loses, over whole matches."""
