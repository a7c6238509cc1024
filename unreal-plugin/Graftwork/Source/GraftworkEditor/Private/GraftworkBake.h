#pragma once

class AGraftworkActor;

/** Makes the result a static mesh asset, and puts an actor with that in its place. Overwrites no asset. */
void BakeGraftworkActor(AGraftworkActor& Actor);
