// Plays trials.txt on course.txt through each export's MonoBehaviour, and writes tracks.txt.
// The files have y down, and Unity has it up.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class UnityHarness
{
    const float TileSize = 0.5f; // not 1, so that a missing conversion shows

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        BuildCourse(File.ReadAllLines("course.txt"));
        File.WriteAllLines("tracks.txt", File.ReadAllLines("trials.txt").Select(Play));
    }

    // A column of solid cells is one collider.
    static void BuildCourse(string[] rows)
    {
        for (int x = 0; x < rows[0].Length; x++)
        {
            for (int y = 0; y < rows.Length; y++)
            {
                char cell = rows[y][x];
                int top = y;
                while (cell == '#' && y + 1 < rows.Length && rows[y + 1][x] == '#')
                {
                    y++;
                }
                if (cell == '.')
                {
                    continue;
                }
                var points = new List<Vector2> { Point(x, y + 1), Point(x + 1, y + 1) };
                if (cell != 'L')
                {
                    points.Add(Point(x + 1, top));
                }
                if (cell != '/')
                {
                    points.Add(Point(x, top));
                }
                Physics2D.Colliders.Add(new Collider2D { points = points.ToArray(), usedByEffector = cell == '=' });
            }
        }
    }

    static Vector2 Point(float x, float y) => new Vector2(x * TileSize, -y * TileSize);

    static string Play(string trial)
    {
        string[] words = trial.Split(' ');
        Type type = Type.GetType(words[0], true);
        var body = (MonoBehaviour)Activator.CreateInstance(type);
        object rules = type.GetField("rules").GetValue(body);
        MethodInfo update = type.GetMethod("Update", BindingFlags.Instance | BindingFlags.NonPublic);
        type.GetField("tileSize").SetValue(body, TileSize);
        Vector2 start = Point(float.Parse(words[2]), float.Parse(words[3]));
        body.transform.position = new Vector3(start.x, start.y, 0);
        Time.deltaTime = 1 / float.Parse(words[1]);

        var track = new List<string>();
        foreach (string[] frame in words.Skip(4).Select(word => word.Split(',')))
        {
            Input.Horizontal = float.Parse(frame[0]);
            Input.Vertical = -float.Parse(frame[1]);
            Input.Buttons = frame[2];
            update.Invoke(body, null);

            // The transform lags by up to a tick, to move smoothly.
            Vector2 feet = Read(rules, "Position"), smooth = Read(rules, "SmoothPosition");
            Vector3 shown = body.transform.position;
            if (Math.Abs(shown.x / TileSize - smooth.x) + Math.Abs(shown.y / TileSize - smooth.y) > 0.001)
            {
                throw new InvalidOperationException("the transform does not follow the rules");
            }
            track.Add($"{feet.x:R},{-feet.y:R}");
        }
        return string.Join(" ", track);
    }

    static Vector2 Read(object rules, string property)
    {
        object vec = rules.GetType().GetProperty(property).GetValue(rules);
        Func<string, float> axis = name => (float)(double)vec.GetType().GetField(name).GetValue(vec);
        return new Vector2(axis("X"), axis("Y"));
    }
}
