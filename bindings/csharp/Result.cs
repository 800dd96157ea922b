using System;

namespace Spellbench
{
    /// <summary>sb_result of spellbench.h.</summary>
    public enum Result { Ok, Refused, NoActor, BadHandle, UnknownName, BadArgument, BadInput, NotNow, Failed }

    /// <summary>A mistake in a call, or in the content that it was given.</summary>
    public sealed class SpellbenchException : Exception
    {
        public Result Result { get; }

        SpellbenchException(Result result) : base(Native.Message) { Result = result; }

        internal static void ThrowUnlessOk(Result result)
        {
            if (result != Result.Ok) throw new SpellbenchException(result);
        }
    }

    /// <summary>For arguments that the library never sees, and so cannot check.</summary>
    static class Required
    {
        internal static T Argument<T>(T value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        /// <summary>How many of <paramref name="items"/> are meant: <paramref name="count"/>, or else all.</summary>
        internal static UIntPtr Count(Array items, string name, int? count)
        {
            int length = Argument(items, name).Length;
            if (count < 0 || count > length) throw new ArgumentOutOfRangeException(nameof(count));
            return (UIntPtr)(count ?? length);
        }
    }

    /// <summary>What came of a call that the rules may refuse. It is true if they did not.</summary>
    public struct Outcome
    {
        /// <summary>"cooldown", "range", "no_actor" and so on, or null.</summary>
        public string Refusal { get; internal set; }
        /// <summary>The instance that an Apply of a lasting effect made or stacked on, or 0.</summary>
        public ulong Instance { get; internal set; }
        /// <summary>The cast that a Cast began.</summary>
        public CastHandle Cast { get; internal set; }

        public static implicit operator bool(Outcome outcome) => outcome.Refusal == null;
    }
}
