using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Spellbench
{
    /// <summary>A structure of spellbench.h, which reads its members in their order there.</summary>
    interface INative
    {
        void Read(ref Reader from);
    }

    /// <summary>
    /// Walks over the members of a C structure. The marshaller would box each structure and make each text anew, and
    /// pointers would need unsafe code. At a null address it reads zeroes, and so only measures.
    /// </summary>
    struct Reader
    {
        [StructLayout(LayoutKind.Sequential)]
        struct Padded
        {
            public byte Before;
            public double Wide;
        }

        static readonly int WideAlignment = Marshal.SizeOf<Padded>() - 8;

        readonly IntPtr start;
        int offset, alignment;

        internal Reader(IntPtr start)
        {
            this.start = start;
            offset = 0;
            alignment = 1;
        }

        /// <summary>Of a structure that ends here.</summary>
        internal int Size => RoundUp(offset, alignment);

        internal bool Bool() => Next(1, 1, out int at) && Marshal.ReadByte(start, at) != 0;
        internal uint UInt() => Next(4, 4, out int at) ? unchecked((uint)Marshal.ReadInt32(start, at)) : 0;
        internal ulong ULong() => unchecked((ulong)Long());
        internal double Double() => BitConverter.Int64BitsToDouble(Long());
        internal Actor Actor() => (Actor)UInt();
        internal Vector Vector() => new Vector(Double(), Double(), Double());
        internal Spread Spread() => new Spread { Least = Double(), Mean = Double(), Most = Double() };
        internal string Text() => Utf8.Read(Pointer());
        internal IntPtr Pointer() =>
            Next(IntPtr.Size, IntPtr.Size, out int at) ? Marshal.ReadIntPtr(start, at) : IntPtr.Zero;

        long Long() => Next(8, WideAlignment, out int at) ? Marshal.ReadInt64(start, at) : 0;

        bool Next(int size, int aligned, out int at)
        {
            at = RoundUp(offset, aligned);
            offset = at + size;
            alignment = Math.Max(alignment, aligned);
            return start != IntPtr.Zero;
        }

        static int RoundUp(int size, int powerOfTwo) => (size + powerOfTwo - 1) & -powerOfTwo;
    }

    static class Layout<T> where T : struct, INative
    {
        internal static readonly int Size = Measure();

        internal static T Read(IntPtr address)
        {
            var reader = new Reader(address);
            T item = default(T);
            item.Read(ref reader);
            return item;
        }

        internal static List<T> Refill(List<T> into, IntPtr items, UIntPtr count)
        {
            Required.Argument(into, nameof(into)).Clear();
            for (int i = 0; i < (int)count; ++i) into.Add(Read(items + i * Size));
            return into;
        }

        static int Measure()
        {
            var reader = new Reader(IntPtr.Zero);
            T item = default(T);
            item.Read(ref reader);
            return reader.Size;
        }
    }
}
