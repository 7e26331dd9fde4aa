package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Resource;

@Resource
record Wind(float push) {}
