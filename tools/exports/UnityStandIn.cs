// The few parts of Unity's API that the export calls, written from its manual. This is not Unity.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static bool operator ==(Vector3 a, Vector3 b) => a.Equals(b);
        public static bool operator !=(Vector3 a, Vector3 b) => !a.Equals(b);
        public override bool Equals(object other) => base.Equals(other);
        public override int GetHashCode() => base.GetHashCode();
    }

    public class Transform
    {
        public Vector3 position { get; set; }
        public bool IsChildOf(Transform parent) => parent == this;
    }

    public class Component
    {
        public Transform transform { get; } = new Transform();
    }

    public class MonoBehaviour : Component { }

    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string text) { }
    }

    public struct LayerMask
    {
        public int value;
        public static implicit operator LayerMask(int value) => new LayerMask { value = value };
    }

    public struct ContactFilter2D
    {
        public void SetLayerMask(LayerMask mask) { }
    }

    // A convex polygon, with its points counter-clockwise.
    public class Collider2D : Component
    {
        public bool usedByEffector;
        public Vector2[] points;
    }

    public struct RaycastHit2D
    {
        public Collider2D collider;
        public float distance;
        public Vector2 normal;
    }

    public static class Physics2D
    {
        public const int DefaultRaycastLayers = -5;
        public static readonly List<Collider2D> Colliders = new List<Collider2D>();

        // Nearest first. A collider that holds the origin is hit at no distance.
        public static int Raycast(Vector2 origin, Vector2 direction, ContactFilter2D filter, RaycastHit2D[] results, float distance)
        {
            var hits = new List<RaycastHit2D>();
            foreach (var collider in Colliders)
            {
                var hit = new RaycastHit2D { collider = collider };
                float exit = distance;
                for (int i = 0; i < collider.points.Length && hit.distance <= exit; i++)
                {
                    Vector2 a = collider.points[i], b = collider.points[(i + 1) % collider.points.Length];
                    float length = (float)Math.Sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
                    var normal = new Vector2((b.y - a.y) / length, (a.x - b.x) / length);
                    float depth = normal.x * (a.x - origin.x) + normal.y * (a.y - origin.y);
                    float outwards = normal.x * direction.x + normal.y * direction.y;
                    if (outwards < 0 && depth / outwards > hit.distance)
                    {
                        hit.distance = depth / outwards;
                        hit.normal = normal;
                    }
                    else if (outwards > 0 || (outwards == 0 && depth < 0))
                    {
                        exit = Math.Min(exit, outwards > 0 ? depth / outwards : -1);
                    }
                }
                if (hit.distance <= exit)
                {
                    hits.Add(hit);
                }
            }
            hits.Sort((a, b) => a.distance.CompareTo(b.distance));
            int count = Math.Min(hits.Count, results.Length);
            hits.CopyTo(0, results, 0, count);
            return count;
        }
    }

    public static class Time
    {
        public static float deltaTime;
    }

    public enum KeyCode { X, LeftShift }

    public static class Input
    {
        public static float Horizontal, Vertical;
        public static string Buttons;
        public static float GetAxisRaw(string name) => name == "Horizontal" ? Horizontal : Vertical;
        public static bool GetButton(string name) => Buttons.Contains(name.ToLowerInvariant());
        public static bool GetKey(KeyCode key) => Buttons.Contains(key == KeyCode.X ? "dash" : "run");
    }

    public static class Gizmos
    {
        public static void DrawWireCube(Vector3 center, Vector3 size) { }
    }
}

// Only compiled against.
namespace UnityEngine.InputSystem
{
    public class KeyControl
    {
        public bool isPressed { get; set; }
        public float ReadValue() => isPressed ? 1 : 0;
    }

    public class Keyboard
    {
        public static Keyboard current { get; set; }
        public KeyControl leftArrowKey, rightArrowKey, upArrowKey, downArrowKey, spaceKey, xKey, leftShiftKey;
    }
}
