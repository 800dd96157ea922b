using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Spellbench
{
    /// <summary>Carries texts to and from the library without garbage.</summary>
    static class Utf8
    {
        const int MostKept = 16384, LongestKept = 1024;

        [ThreadStatic] static byte[] buffer;
        [ThreadStatic] static Dictionary<ulong, KeyValuePair<byte[], string>> known;

        static byte[] Buffer(int size) =>
            buffer != null && buffer.Length >= size ? buffer : buffer = new byte[Math.Max(2 * size, 256)];

        /// <summary>For a call with one text. The next use of this class on this thread overwrites the bytes.</summary>
        internal static byte[] Of(string text) => text == null ? null : Of(text, out int size);

        internal static byte[] Of(string text, out int size)
        {
            byte[] bytes = Buffer(Encoding.UTF8.GetMaxByteCount(text.Length) + 1);
            size = Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            bytes[size++] = 0;
            return bytes;
        }

        /// <summary>A text that this thread has read before comes back as the same string.</summary>
        internal static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            int size = 0;
            ulong hash = 0xcbf29ce484222325;
            for (byte next; (next = Marshal.ReadByte(text, size)) != 0; ++size)
                hash = unchecked((hash ^ next) * 0x100000001b3);
            byte[] bytes = Buffer(size);
            Marshal.Copy(text, bytes, 0, size);

            known = known ?? new Dictionary<ulong, KeyValuePair<byte[], string>>();
            if (known.TryGetValue(hash, out var entry) && Same(entry.Key, bytes, size)) return entry.Value;
            string decoded = Encoding.UTF8.GetString(bytes, 0, size);
            if (size > LongestKept) return decoded;
            if (known.Count == MostKept) known.Clear();
            var copy = new byte[size];
            Array.Copy(bytes, copy, size);
            known[hash] = new KeyValuePair<byte[], string>(copy, decoded);
            return decoded;
        }

        internal static List<string> Refill(List<string> into, IntPtr texts, UIntPtr count)
        {
            Required.Argument(into, nameof(into)).Clear();
            for (int i = 0; i < (int)count; ++i) into.Add(Read(Marshal.ReadIntPtr(texts, i * IntPtr.Size)));
            return into;
        }

        static bool Same(byte[] kept, byte[] bytes, int size)
        {
            if (kept.Length != size) return false;
            for (int i = 0; i < size; ++i)
                if (kept[i] != bytes[i]) return false;
            return true;
        }
    }
}
