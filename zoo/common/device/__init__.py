"""An Android phone over adb, and the programs of Qualcomm's SDK that run on it."""
