package org.fringelab.experiment.catalog;

import static org.objectweb.asm.Opcodes.ASM9;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fringelab.experiment.catalog.Access.AccessKind;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a plug-in's class tell {@link Accesses} before each {@link WatchedCall}. The call itself stays as it is. */
final class AccessRewriter extends ClassVisitor {
    private static final String HOOKS = Type.getInternalName(Accesses.class);

    private static final String KIND = Type.getDescriptor(AccessKind.class);
    private static final int MAJOR_VERSION = 7;

    private final ClassReader reader;
    private final Map<String, Integer> locals = new HashMap<>();
    private final List<Handle> bridged = new ArrayList<>();
    private boolean changed;

    private AccessRewriter(ClassReader reader, ClassWriter writer) {
        super(ASM9, writer);
        this.reader = reader;
        reader.accept(new LocalsCounter(), ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    }

    /** Reads a class of any Java. ASM would refuse a later one than it knows by its number alone. */
    static ClassReader readerOf(byte[] type) {
        byte[] older = type.clone();
        older[MAJOR_VERSION] = (byte) Math.min(type[MAJOR_VERSION], Opcodes.V17);
        return new ClassReader(older);
    }

    /** Returns the rewritten class, unless it makes no such call. */
    static Optional<byte[]> rewrite(byte[] type) {
        if (!WatchedCall.mayOccurIn(type)) {
            return Optional.empty();
        }
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        var rewriter = new AccessRewriter(readerOf(type), writer);
        rewriter.reader.accept(rewriter, 0);
        if (!rewriter.changed) {
            return Optional.empty();
        }
        byte[] rewritten = writer.toByteArray();
        rewritten[MAJOR_VERSION] = type[MAJOR_VERSION];
        return Optional.of(rewritten);
    }

    /** A method tells how many local variables it has only after its code. */
    private final class LocalsCounter extends ClassVisitor {
        LocalsCounter() {
            super(ASM9);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String descriptor, String generic, String[] thrown) {
            return new MethodVisitor(ASM9) {
                @Override
                public void visitMaxs(int maxStack, int maxLocals) {
                    locals.put(name + descriptor, maxLocals);
                }
            };
        }
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String generic, String[] thrown) {
        return new Calls(
                super.visitMethod(access, name, descriptor, generic, thrown),
                locals.getOrDefault(name + descriptor, 0));
    }

    /** Writes a method for each watched method reference, which makes the call as a lambda would. */
    @Override
    public void visitEnd() {
        for (int number = 0; number < bridged.size(); number++) {
            Handle target = bridged.get(number);
            Handle bridge = bridge(number);
            int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
            var code = new Calls(super.visitMethod(access, bridge.getName(), bridge.getDesc(), null, null), 0);
            code.visitCode();
            if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
                code.visitTypeInsn(Opcodes.NEW, target.getOwner());
                code.visitInsn(Opcodes.DUP);
            }
            code.load(List.of(Type.getArgumentTypes(bridge.getDesc())));
            code.visitMethodInsn(
                    call(target).opcode(), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
            code.visitInsn(Type.getReturnType(bridge.getDesc()).getOpcode(Opcodes.IRETURN));
            code.visitMaxs(0, 0);
            code.visitEnd();
        }
        super.visitEnd();
    }

    private Handle bridge(int number) {
        Handle target = bridged.get(number);
        Type result = target.getTag() == Opcodes.H_NEWINVOKESPECIAL
                ? Type.getObjectType(target.getOwner())
                : Type.getReturnType(target.getDesc());
        return new Handle(
                Opcodes.H_INVOKESTATIC,
                reader.getClassName(),
                "watched$" + number,
                Type.getMethodDescriptor(result, call(target).operands().toArray(Type[]::new)),
                (reader.getAccess() & Opcodes.ACC_INTERFACE) != 0);
    }

    private static WatchedCall call(Handle target) {
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        return new WatchedCall(opcode, target.getOwner(), target.getName(), target.getDesc());
    }

    private final class Calls extends MethodVisitor {
        private final int firstFree;

        Calls(MethodVisitor writer, int firstFree) {
            super(ASM9, writer);
            this.firstFree = firstFree;
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            Object[] own = arguments.clone();
            if (bootstrap.getName().equals("metafactory")
                    && own[1] instanceof Handle target
                    && call(target).isWatched()) {
                bridged.add(target);
                own[1] = bridge(bridged.size() - 1);
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, own);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            var call = new WatchedCall(opcode, owner, name, descriptor);
            if (call.isWholeEnvironment()) {
                hook("environment", "(Ljava/lang/String;)Ljava/util/Map;");
                return;
            }
            if (call.isWatched()) {
                tell(call);
            }
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }

        /** The operands wait in spare local variables meanwhile. */
        private void tell(WatchedCall call) {
            List<Type> operands = call.operands();
            for (int at = operands.size() - 1; at >= 0; at--) {
                super.visitVarInsn(operands.get(at).getOpcode(Opcodes.ISTORE), slot(operands, at));
            }
            if (call.opensInMode()) {
                load(operands.subList(0, 2));
                hook("beforeOpening", "(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/String;)V");
            }
            call.subjects().forEach((subject, kind) -> {
                if (subject instanceof Integer at) {
                    super.visitVarInsn(Opcodes.ALOAD, slot(operands, at));
                } else {
                    super.visitLdcInsn(subject);
                }
                super.visitFieldInsn(Opcodes.GETSTATIC, Type.getInternalName(AccessKind.class), kind.name(), KIND);
                hook("before", "(Ljava/lang/Object;" + KIND + "Ljava/lang/String;)V");
            });
            load(operands);
        }

        private void load(List<Type> operands) {
            for (int at = 0; at < operands.size(); at++) {
                super.visitVarInsn(operands.get(at).getOpcode(Opcodes.ILOAD), slot(operands, at));
            }
        }

        private int slot(List<Type> operands, int at) {
            return firstFree
                    + IntStream.range(0, at).map(i -> operands.get(i).getSize()).sum();
        }

        private void hook(String name, String descriptor) {
            changed = true;
            super.visitLdcInsn(reader.getClassName().replace('/', '.'));
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
        }
    }
}
