// Sets each character alone, so that an error names those that no font has.
#set document(title: "Probe")
#for character in json(bytes(sys.inputs.data)) { par(character) }
