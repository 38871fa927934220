build/game.bin: game.c build/beamsmith.h
	sdasz80 -o build/crt0.rel build/beamsmith-crt0.s
	sdcc -mz80 -Ibuild -c game.c -o build/game.rel
	sdcc -mz80 --no-std-crt0 --code-loc 0xC000 --data-loc 0 build/crt0.rel build/game.rel -o build/game.ihx
	sdobjcopy -I ihex -O binary build/game.ihx $@
