package dev.lifeboard.engine.kernel.wasm;

/** The opcodes for control and for integers, under their names in the WebAssembly standard. */
public final class Wasm {
  public static final int UNREACHABLE = 0x00;
  public static final int BLOCK = 0x02;
  public static final int LOOP = 0x03;
  public static final int IF = 0x04;
  public static final int ELSE = 0x05;
  public static final int END = 0x0B;
  public static final int BR = 0x0C;
  public static final int BR_IF = 0x0D;
  public static final int RETURN = 0x0F;
  public static final int CALL = 0x10;
  public static final int DROP = 0x1A;
  public static final int SELECT = 0x1B;
  public static final int LOCAL_GET = 0x20;
  public static final int LOCAL_SET = 0x21;
  public static final int LOCAL_TEE = 0x22;
  public static final int I32_LOAD = 0x28;
  public static final int I32_STORE = 0x36;
  public static final int I32_CONST = 0x41;
  public static final int I32_EQ = 0x46;
  public static final int I32_NE = 0x47;
  public static final int I32_LT_S = 0x48;
  public static final int I32_GT_S = 0x4A;
  public static final int I32_LE_S = 0x4C;
  public static final int I32_GE_S = 0x4E;
  public static final int I32_CTZ = 0x68;
  public static final int I32_POPCNT = 0x69;
  public static final int I32_ADD = 0x6A;
  public static final int I32_SUB = 0x6B;
  public static final int I32_MUL = 0x6C;
  public static final int I32_DIV_S = 0x6D;
  public static final int I32_REM_S = 0x6F;
  public static final int I32_AND = 0x71;
  public static final int I32_OR = 0x72;
  public static final int I32_XOR = 0x73;
  public static final int I32_SHL = 0x74;
  public static final int I32_SHR_S = 0x75;
  public static final int I32_SHR_U = 0x76;

  /** Follows the opcode of a block, loop or if that leaves nothing on the stack. */
  public static final int NO_RESULT = 0x40;

  private Wasm() {}
}
