using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using Spellbench;

// Worlds that are never disposed of. The library is asked whether their handles are still good.
sealed partial class BindingTest
{
    public sealed class Forgetful : MarshalByRefObject
    {
        static World kept;

        public ulong Play(string file, bool keep)
        {
            var world = new World(new Content(File.ReadAllBytes(file)), 1);
            world.Listen("after_kill", (ref ActionInHand action) => world.Despawn(action.Target));
            kept = keep ? world : kept;
            const BindingFlags hidden = BindingFlags.Instance | BindingFlags.NonPublic;
            return (ulong)typeof(World).GetField("handle", hidden).GetValue(world);
        }
    }

    static bool IsOpen(ulong world) => Native.sb_now(world, out double seconds) == Result.Ok;

    static bool ClosesOnCollection(ulong world)
    {
        for (int i = 0; i < 20 && IsOpen(world); ++i)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        return !IsOpen(world);
    }

    void Collecting()
    {
        // On a thread of its own, as Mono takes anything left on a stack for a reference.
        ulong forgotten = 0;
        var thread = new Thread(() => forgotten = new Forgetful().Play(bundle, false));
        thread.Start();
        thread.Join();
        Equal(ClosesOnCollection(forgotten), true);
    }

#if NET
    void Unloading() => Equal(ClosesOnCollection(PlayAndUnload()), true);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static ulong PlayAndUnload()
    {
        var context = new System.Runtime.Loader.AssemblyLoadContext("game", isCollectible: true);
        Assembly copy = context.LoadFromAssemblyPath(typeof(Forgetful).Assembly.Location);
        Type type = copy.GetType(typeof(Forgetful).FullName);
        var kept = (ulong)type.GetMethod("Play").Invoke(Activator.CreateInstance(type), new object[] { bundle, true });
        Equal(ClosesOnCollection(kept), false);
        context.Unload();
        return kept;
    }
#else
    void Unloading()
    {
        AppDomain domain = AppDomain.CreateDomain("game");
        var game = (Forgetful)domain.CreateInstanceFromAndUnwrap(typeof(Forgetful).Assembly.Location,
                                                                 typeof(Forgetful).FullName);
        ulong kept = game.Play(bundle, true);
        Equal(ClosesOnCollection(kept), false);
        AppDomain.Unload(domain);
        Equal(IsOpen(kept), false);
    }
#endif
}
