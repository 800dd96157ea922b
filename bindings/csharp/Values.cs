using System.Runtime.InteropServices;

// The structures are laid out as in spellbench.h, which describes their fields.
namespace Spellbench
{
    // Handles. As enums they cannot be mixed up, and serve as keys without allocating.
    public enum Actor : uint { None }
    public enum Spec : ulong { None }
    public enum Listener : ulong { None }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vector
    {
        public double X, Y, Z;

        public Vector(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    /// <summary>What an effect's formulas read as caller.NAME.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CallerValue
    {
        [MarshalAs(Native.Utf8)] public string Name;
        public double Value;

        public CallerValue(string name, double value) { Name = name; Value = value; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ActorInfo
    {
        [MarshalAs(Native.Utf8)] public string Name, Team, Casting, State;
        [MarshalAs(Native.Bool)] public bool Alive, Moving, Locked;
        public double Level;
        public Vector Position;
        public double Facing;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct InstanceInfo
    {
        public ulong Id;
        [MarshalAs(Native.Utf8)] public string Effect;
        public Actor Source;
        public uint Stacks;
        [MarshalAs(Native.Bool)] public bool Paused;
        public double Level, Remaining, UntilTick, Shield;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct SkillInfo
    {
        [MarshalAs(Native.Utf8)] public string Skill;
        public uint Charges;
        public double Cooldown;
    }

    /// <summary>A projectile, zone, aura or bounce.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ObjectInfo
    {
        public ulong Id;
        [MarshalAs(Native.Utf8)] public string Form, Skill, Aura;
        public Actor Source;
        public Vector Position;
        public double Facing, Radius, InnerRadius, Angle, Width, Born;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct LinkInfo
    {
        [MarshalAs(Native.Bool)] public bool Attached, Paused;
        [MarshalAs(Native.Utf8)] public string Problem;
    }

    /// <summary>The action at one of its points. A listener may change Amount and Blocked.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ActionInHand
    {
        public double Amount;
        [MarshalAs(Native.Bool)] public bool Blocked;
        public Actor Actor, Source, Target;
        [MarshalAs(Native.Utf8)] public string Effect, Skill, Type;
        public double Absorbed, Overkill, Overheal;
    }
}
