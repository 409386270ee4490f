# Read after a makefile from mcconfig, to build only what all apps share: XS itself.
engine: $(XS_OBJECTS)
