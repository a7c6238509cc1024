// What the editor's buttons do. Each that can change the result is a step of undo.
#pragma once

class AGraftworkActor;

namespace GraftworkControls
{
void Load(AGraftworkActor& Actor);
void LoadFolder(AGraftworkActor& Actor);
void UseThisOne(AGraftworkActor& Actor);
/** From the actor's Lesson. */
void Learn(AGraftworkActor& Actor);
/** Into the selected Graftwork actor, with its options, or else into a new one. */
void LearnFromSelection();
void Generate(AGraftworkActor& Actor);
void Play(AGraftworkActor& Actor);
void Pause(AGraftworkActor& Actor);
void Step(AGraftworkActor& Actor);
void Cancel(AGraftworkActor& Actor);
void Reset(AGraftworkActor& Actor);
/** These three act on the regions among the actor's Volumes. */
void Reroll(AGraftworkActor& Actor);
void Grow(AGraftworkActor& Actor);
void Erase(AGraftworkActor& Actor);
void Bake(AGraftworkActor& Actor);
}
