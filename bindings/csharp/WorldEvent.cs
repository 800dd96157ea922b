using System.Runtime.InteropServices;

namespace Spellbench
{
    public enum EventKind
    {
        Spawn, Despawn, Death, Applied, Stacked, Tick, TickSkipped, Paused, Resumed, Removed, Refused, Attribute, Tag,
        Stage, Damage, Heal, Blocked, Cast, CastEnd, Interrupted, Hit, Point, Reaction, Move, Arrive, State, Cue, Fault,
        Base, Launch, Cooldown, Stop, Object, ObjectEnd, Enter, Leave, Revive, Area, Release, Turn, Extended,
        SharedCooldown, Recast
    }

    /// <summary>One line of a trace. A field that its kind lacks is 0 or null.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct WorldEvent
    {
        public ulong Id, Cause, Instance;
        public double Time;
        public EventKind Kind;
        public Actor Source, Target, Actor;
        public uint Stacks, Index;
        [MarshalAs(Native.Bool)] public bool Present;
        public double Amount, Absorbed, Overkill, Overheal, From, To;
        [MarshalAs(Native.Utf8)]
        public string Effect, Skill, Attribute, Tag, Type, Stage, Point, State, Cue, Animation, Fx, Reason, Message;
        /// <summary>The skill that damage or healing came from, through any effects and hooks.</summary>
        [MarshalAs(Native.Utf8)] public string Origin;
        /// <summary>Who is credited with damage or healing: the source, or its first summoner.</summary>
        public Actor Credit;
        public ulong Object;
        [MarshalAs(Native.Utf8)] public string Form;
        public double X, Y, Z, Radius;
    }
}
