package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The eBPF program {@code return bpf_redirect_peer(index, 0)} as the ELF file that tc loads, so that no compiler is needed. */
final class BpfObject {
    private static final int REDIRECT_PEER = 155;
    private static final int HEADER_BYTES = 64;
    private static final int SYMBOL_BYTES = 24;
    private static final String NAMES = "\0.strtab\0tc\0.symtab\0redirect\0";

    /** Section 1 holds the names, 2 the code and 3 the symbols. */
    private static final short SECTIONS = 4;

    private BpfObject() {}

    /** In the byte order of amd64 and arm64. */
    static byte[] redirectingTo(int index) {
        ByteBuffer file =
                ByteBuffer.allocate(512).order(ByteOrder.LITTLE_ENDIAN).position(HEADER_BYTES * (1 + SECTIONS));
        int code = file.position();
        // Each instruction is an operation, its registers, an offset and a constant.
        file.putInt(0x01b7).putInt(index); // r1 = index
        file.putInt(0x02b7).putInt(0); // r2 = 0
        file.putInt(0x85).putInt(REDIRECT_PEER); // call
        file.putInt(0x95).putInt(0); // exit
        int symbols = file.position();
        // After the null symbol, a global function that fills section 2.
        file.put(new byte[SYMBOL_BYTES])
                .putInt(NAMES.indexOf("redirect"))
                .putShort((short) 0x12)
                .putShort((short) 2)
                .putLong(0)
                .putLong(symbols - code);
        int names = file.position();
        file.put(NAMES.getBytes(UTF_8));
        // A relocatable file of 64 bits for the machine 247, with no program headers.
        file.rewind()
                .put(new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 1, 0})
                .putLong(0)
                .putShort((short) 1)
                .putShort((short) 247)
                .putInt(1)
                .putLong(0)
                .putLong(0)
                .putLong(HEADER_BYTES)
                .putInt(0);
        file.putShort((short) HEADER_BYTES)
                .putInt(0)
                .putShort((short) HEADER_BYTES)
                .putShort(SECTIONS)
                .putShort((short) 1)
                .put(new byte[HEADER_BYTES]);
        section(file, ".strtab", 3, 0, names, NAMES.length())
                .putLong(0)
                .putLong(1)
                .putLong(0);
        section(file, "tc", 1, 6, code, symbols - code).putLong(0).putLong(8).putLong(0);
        section(file, ".symtab", 2, 0, symbols, names - symbols)
                .putInt(1)
                .putInt(1)
                .putLong(8)
                .putLong(SYMBOL_BYTES);
        return file.array();
    }

    /** The start of a section's header. Its links, alignment and size of an entry follow. */
    private static ByteBuffer section(ByteBuffer file, String name, int type, int flags, int offset, int size) {
        return file.putInt(NAMES.indexOf("\0" + name + "\0") + 1)
                .putInt(type)
                .putLong(flags)
                .putLong(0)
                .putLong(offset)
                .putLong(size);
    }
}
