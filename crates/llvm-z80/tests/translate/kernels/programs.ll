; Generated from crates/llvm-z80/tests/translate/kernels/programs.rs by scripts/generate-ir.
target triple = "msp430-unknown-none-elf"

@"BLOCKS" = global [184 x i8] zeroinitializer, align 2
@"BOXES" = global [121 x i8] zeroinitializer, align 1
@"FLEET" = global [102 x i8] zeroinitializer, align 2
@"FLOOD" = global [513 x i8] zeroinitializer, align 1
@"PHYSICS" = global [160 x i8] zeroinitializer, align 2
@"SIEVE" = global [8002 x i8] zeroinitializer, align 2
@"SORT" = global [48 x i8] zeroinitializer, align 1
@"STATES" = global [52 x i8] zeroinitializer, align 2
@"TILES" = global [2368 x i8] zeroinitializer, align 2
@"WORDS" = global [892 x i8] zeroinitializer, align 2
@"programs::blocks::run.data" = private constant [40 x i8] c"\00\00\01\00\02\00\03\00\00\00\01\00\00\01\01\01\00\00\01\00\02\00\01\01\00\00\00\01\00\02\01\02\01\00\02\00\00\01\01\01", align 1
@"programs::words::run.data" = private constant [116 x i8] c"Beyond \01river stood \01\02 of a sleep\04 k\04,\03no bird would s\04 there. Climb\04 \01wall, she found \01gate ajar\03\01\02 wait\04 in \01dark.", align 1
@"programs::words::run.data.1" = private constant <{ ptr, [2 x i8], ptr, [2 x i8], ptr, [2 x i8], ptr, [2 x i8] }> <{ ptr @"programs::words::run.data.1.data", [2 x i8] c"\04\00", ptr @"programs::words::run.data.1.data.1", [2 x i8] c"\06\00", ptr @"programs::words::run.data.1.data.2", [2 x i8] c"\05\00", ptr @"programs::words::run.data.1.data.3", [2 x i8] c"\03\00" }>, align 2
@"programs::words::run.data.1.data" = private constant [4 x i8] c"the ", align 1
@"programs::words::run.data.1.data.1" = private constant [6 x i8] c"castle", align 1
@"programs::words::run.data.1.data.2" = private constant [5 x i8] c" and ", align 1
@"programs::words::run.data.1.data.3" = private constant [3 x i8] c"ing", align 1

define internal i16 @"<programs::fleet::Ship>::fight"(ptr align 2 %0, ptr align 2 %1) #2 {
  %3 = getelementptr nuw i8, ptr %0, i16 4
  %4 = load i8, ptr %3, align 2
  %5 = sext i8 %4 to i16
  %6 = load i16, ptr %0, align 2
  %7 = add i16 %6, %5
  store i16 %7, ptr %0, align 2
  %8 = getelementptr nuw i8, ptr %0, i16 5
  %9 = load i8, ptr %8, align 1
  %10 = sext i8 %9 to i16
  %11 = getelementptr nuw i8, ptr %0, i16 2
  %12 = load i16, ptr %11, align 2
  %13 = add i16 %12, %10
  store i16 %13, ptr %11, align 2
  %14 = getelementptr nuw i8, ptr %0, i16 7
  %15 = load i8, ptr %14, align 1
  %16 = call i8 @llvm.usub.sat.i8(i8 %15, i8 1)
  store i8 %16, ptr %14, align 1
  br label %17
17:
  %18 = phi i16 [ %22, %20 ], [ 0, %2 ]
  %19 = icmp eq i16 %18, 48
  br i1 %19, label %100, label %20
20:
  %21 = getelementptr nuw i8, ptr %1, i16 %18
  %22 = add nuw nsw i16 %18, 8
  %23 = getelementptr nuw i8, ptr %21, i16 6
  %24 = load i8, ptr %23, align 2
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %17, label %26
26:
  %27 = phi ptr [ %21, %20 ]
  %28 = phi i16 [ %22, %20 ]
  %29 = phi i16 [ %18, %20 ]
  %30 = getelementptr nuw i8, ptr %1, i16 %28
  %31 = call { i16, ptr } @"core::iter::traits::iterator::Iterator::min_by_key::key::<&mut programs::fleet::Ship, u16, <programs::fleet::Ship>::fight::{closure#1}>::{closure#0}"(i16 %7, i16 %13, ptr align 2 %27)
  %32 = extractvalue { i16, ptr } %31, 1
  %33 = icmp samesign eq i16 %28, 48
  br i1 %33, label %58, label %34
34:
  %35 = extractvalue { i16, ptr } %31, 0
  %36 = sub nuw nsw i16 40, %29
  %37 = lshr exact i16 %36, 3
  br label %38
38:
  %39 = phi i16 [ 0, %34 ], [ %56, %53 ]
  %40 = phi ptr [ %32, %34 ], [ %55, %53 ]
  %41 = phi i16 [ %35, %34 ], [ %54, %53 ]
  %42 = getelementptr nuw { { i16, i16 }, [2 x i8], i8, i8 }, ptr %30, i16 %39
  %43 = getelementptr nuw i8, ptr %42, i16 6
  %44 = load i8, ptr %43, align 2
  %45 = icmp eq i8 %44, 0
  br i1 %45, label %53, label %46
46:
  %47 = call { i16, ptr } @"core::iter::traits::iterator::Iterator::min_by_key::key::<&mut programs::fleet::Ship, u16, <programs::fleet::Ship>::fight::{closure#1}>::{closure#0}"(i16 %7, i16 %13, ptr align 2 %42)
  %48 = extractvalue { i16, ptr } %47, 0
  %49 = extractvalue { i16, ptr } %47, 1
  %50 = icmp ugt i16 %41, %48
  %51 = select i1 %50, ptr %49, ptr %40
  %52 = call i16 @llvm.umin.i16(i16 %41, i16 %48)
  br label %53
53:
  %54 = phi i16 [ %52, %46 ], [ %41, %38 ]
  %55 = phi ptr [ %51, %46 ], [ %40, %38 ]
  %56 = add nuw i16 %39, 1
  %57 = icmp eq i16 %56, %37
  br i1 %57, label %58, label %38
58:
  %59 = phi ptr [ %32, %26 ], [ %55, %53 ]
  %60 = load i16, ptr %59, align 2
  %61 = sub i16 %60, %7
  %62 = call i8 @llvm.scmp.i8.i16(i16 %61, i16 0)
  %63 = add i8 %62, %4
  %64 = call i8 @llvm.smax.i8(i8 %63, i8 -6)
  %65 = call i8 @llvm.smin.i8(i8 %64, i8 6)
  store i8 %65, ptr %3, align 2
  %66 = getelementptr nuw i8, ptr %59, i16 2
  %67 = load i16, ptr %66, align 2
  %68 = sub i16 %67, %13
  %69 = call i8 @llvm.scmp.i8.i16(i16 %68, i16 0)
  %70 = add i8 %69, %9
  %71 = call i8 @llvm.smax.i8(i8 %70, i8 -6)
  %72 = call i8 @llvm.smin.i8(i8 %71, i8 6)
  store i8 %72, ptr %8, align 1
  %73 = icmp ult i8 %15, 2
  br i1 %73, label %74, label %100
74:
  %75 = load i16, ptr %59, align 2
  %76 = load i16, ptr %66, align 2
  %77 = icmp slt i16 %75, %7
  %78 = sub i16 %7, %75
  %79 = sub i16 %75, %7
  %80 = select i1 %77, i16 %78, i16 %79
  %81 = icmp slt i16 %76, %13
  %82 = sub i16 %13, %76
  %83 = sub i16 %76, %13
  %84 = select i1 %81, i16 %82, i16 %83
  %85 = call i16 @llvm.umax.i16(i16 %84, i16 %80)
  %86 = call i16 @llvm.umin.i16(i16 %84, i16 %80)
  %87 = lshr i16 %86, 1
  %88 = add i16 %87, %85
  %89 = load i16, ptr @"FLEET", align 2
  %90 = mul i16 %89, 5
  %91 = add i16 %90, 12345
  store i16 %91, ptr @"FLEET", align 2
  %92 = lshr i16 %91, 9
  %93 = icmp ugt i16 %88, %92
  br i1 %93, label %100, label %94
94:
  %95 = getelementptr nuw i8, ptr %59, i16 6
  %96 = load i8, ptr %95, align 2
  %97 = add i8 %96, -1
  store i8 5, ptr %14, align 1
  store i8 %97, ptr %95, align 2
  %98 = icmp eq i8 %97, 0
  %99 = select i1 %98, i16 100, i16 10
  br label %100
100:
  %101 = phi i16 [ 0, %58 ], [ %99, %94 ], [ 0, %74 ], [ 0, %17 ]
  ret i16 %101
}

define void @"blocks"() #4 {
  call void @"programs::blocks::run"()
  ret void
}

define void @"boxes"() #5 {
  br label %1
1:
  %2 = phi i16 [ 0, %0 ], [ %6, %10 ]
  %3 = icmp eq i16 %2, 40
  br i1 %3, label %54, label %4
4:
  %5 = getelementptr nuw i8, ptr @"BOXES", i16 %2
  %6 = add nuw nsw i16 %2, 5
  %7 = getelementptr nuw i8, ptr %5, i16 4
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %10, label %11
10:
  br label %1
11:
  %12 = getelementptr nuw i8, ptr %5, i16 3
  %13 = load i8, ptr %5, align 1
  %14 = getelementptr nuw i8, ptr %5, i16 2
  %15 = load i8, ptr %14, align 1
  %16 = add i8 %15, %13
  %17 = getelementptr nuw i8, ptr %5, i16 1
  %18 = load i8, ptr %17, align 1
  %19 = load i8, ptr %12, align 1
  %20 = add i8 %19, %18
  br label %21
21:
  %22 = phi ptr [ getelementptr nuw (i8, ptr @"BOXES", i16 40), %11 ], [ %25, %46 ]
  %23 = icmp eq ptr %22, getelementptr nuw (i8, ptr @"BOXES", i16 120)
  br i1 %23, label %10, label %24
24:
  %25 = getelementptr nuw i8, ptr %22, i16 5
  %26 = getelementptr nuw i8, ptr %22, i16 4
  %27 = load i8, ptr %26, align 1
  %28 = icmp eq i8 %27, 0
  br i1 %28, label %46, label %29
29:
  %30 = load i8, ptr %22, align 1
  %31 = getelementptr nuw i8, ptr %22, i16 2
  %32 = load i8, ptr %31, align 1
  %33 = add i8 %32, %30
  %34 = icmp ult i8 %13, %33
  %35 = icmp ult i8 %30, %16
  %36 = select i1 %34, i1 %35, i1 false
  br i1 %36, label %37, label %46
37:
  %38 = getelementptr nuw i8, ptr %22, i16 1
  %39 = load i8, ptr %38, align 1
  %40 = getelementptr nuw i8, ptr %22, i16 3
  %41 = load i8, ptr %40, align 1
  %42 = add i8 %41, %39
  %43 = icmp ult i8 %18, %42
  %44 = icmp ult i8 %39, %20
  %45 = select i1 %43, i1 %44, i1 false
  br i1 %45, label %47, label %46
46:
  br label %21
47:
  %48 = phi ptr [ %22, %37 ]
  %49 = phi i8 [ %27, %37 ]
  %50 = getelementptr nuw i8, ptr %48, i16 4
  %51 = add i8 %49, -1
  store i8 %51, ptr %50, align 1
  store i8 0, ptr %7, align 1
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"BOXES", i16 120), align 1
  %53 = add i8 %52, 1
  store i8 %53, ptr getelementptr nuw (i8, ptr @"BOXES", i16 120), align 1
  br label %10
54:
  ret void
}

define internal { i16, ptr } @"core::iter::traits::iterator::Iterator::min_by_key::key::<&mut programs::fleet::Ship, u16, <programs::fleet::Ship>::fight::{closure#1}>::{closure#0}"(i16 %0, i16 %1, ptr align 2 %2) #0 {
  %4 = load i16, ptr %2, align 2
  %5 = getelementptr nuw i8, ptr %2, i16 2
  %6 = load i16, ptr %5, align 2
  %7 = icmp slt i16 %4, %0
  %8 = sub i16 %0, %4
  %9 = sub i16 %4, %0
  %10 = select i1 %7, i16 %8, i16 %9
  %11 = icmp slt i16 %6, %1
  %12 = sub i16 %1, %6
  %13 = sub i16 %6, %1
  %14 = select i1 %11, i16 %12, i16 %13
  %15 = call i16 @llvm.umax.i16(i16 %14, i16 %10)
  %16 = call i16 @llvm.umin.i16(i16 %14, i16 %10)
  %17 = lshr i16 %16, 1
  %18 = add i16 %17, %15
  %19 = insertvalue { i16, ptr } poison, i16 %18, 0
  %20 = insertvalue { i16, ptr } %19, ptr %2, 1
  ret { i16, ptr } %20
}

define void @"fleet"() #2 {
  call void @"programs::fleet::run::{closure#0}"(ptr align 2 getelementptr nuw (i8, ptr @"FLEET", i16 6), ptr align 2 getelementptr nuw (i8, ptr @"FLEET", i16 54), ptr align 2 getelementptr nuw (i8, ptr @"FLEET", i16 2), i16 -100)
  call void @"programs::fleet::run::{closure#0}"(ptr align 2 getelementptr nuw (i8, ptr @"FLEET", i16 54), ptr align 2 getelementptr nuw (i8, ptr @"FLEET", i16 6), ptr align 2 getelementptr nuw (i8, ptr @"FLEET", i16 4), i16 100)
  ret void
}

define void @"flood"() #6 {
  %1 = alloca [8 x i8], align 2
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 512), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 256), align 1
  %3 = zext i8 %2 to i16
  %4 = getelementptr nuw i8, ptr @"FLOOD", i16 %3
  store i8 1, ptr %4, align 1
  %5 = getelementptr nuw i8, ptr %1, i16 4
  br label %6
6:
  %7 = phi i8 [ 1, %0 ], [ %35, %34 ]
  %8 = phi i8 [ 0, %0 ], [ %36, %34 ]
  %9 = icmp eq i8 %8, %7
  br i1 %9, label %44, label %10
10:
  %11 = zext i8 %8 to i16
  %12 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 256), i16 %11
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i16
  %15 = getelementptr nuw i8, ptr @"FLOOD", i16 %14
  %16 = load i8, ptr %15, align 1
  %17 = add i8 %16, 1
  store i64 -1148137525219164160, ptr %1, align 2
  br label %18
18:
  %19 = phi i16 [ %38, %37 ], [ 0, %10 ]
  %20 = phi i8 [ %43, %37 ], [ %7, %10 ]
  br label %21
21:
  %22 = phi i16 [ %19, %18 ], [ %25, %24 ]
  %23 = icmp eq i16 %22, 4
  br i1 %23, label %34, label %24
24:
  %25 = add nuw nsw i16 %22, 1
  %26 = icmp ult i16 %22, 4
  %27 = getelementptr nuw i8, ptr %5, i16 %22
  %28 = load i8, ptr %27, align 1
  %29 = add i8 %28, %13
  %30 = zext i8 %29 to i16
  %31 = getelementptr nuw i8, ptr @"FLOOD", i16 %30
  %32 = load i8, ptr %31, align 1
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %37, label %21
34:
  %35 = phi i8 [ %20, %21 ]
  %36 = add i8 %8, 1
  br label %6
37:
  %38 = phi i16 [ %25, %24 ]
  %39 = phi i8 [ %29, %24 ]
  %40 = phi ptr [ %31, %24 ]
  store i8 %17, ptr %40, align 1
  %41 = zext i8 %20 to i16
  %42 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 256), i16 %41
  store i8 %39, ptr %42, align 1
  %43 = add i8 %20, 1
  br label %18
44:
  ret void
}

define void @"physics"() #7 {
  br label %1
1:
  %2 = phi i16 [ 0, %0 ], [ %6, %10 ]
  %3 = icmp eq i16 %2, 160
  br i1 %3, label %34, label %4
4:
  %5 = getelementptr nuw i8, ptr @"PHYSICS", i16 %2
  %6 = add nuw nsw i16 %2, 10
  %7 = getelementptr nuw i8, ptr %5, i16 8
  %8 = load i8, ptr %7, align 2, !range !{i8 0, i8 2}
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %11, label %10
10:
  br label %1
11:
  %12 = getelementptr nuw i8, ptr %5, i16 6
  %13 = load i16, ptr %12, align 2
  %14 = add i16 %13, 3
  %15 = call i16 @llvm.smin.i16(i16 %14, i16 96)
  store i16 %15, ptr %12, align 2
  %16 = getelementptr nuw i8, ptr %5, i16 4
  %17 = load i16, ptr %16, align 2
  %18 = load i16, ptr %5, align 2
  %19 = add i16 %18, %17
  store i16 %19, ptr %5, align 2
  %20 = icmp ult i16 %19, 3840
  br i1 %20, label %23, label %21
21:
  %22 = sub i16 0, %17
  store i16 %22, ptr %16, align 2
  store i16 %18, ptr %5, align 2
  br label %23
23:
  %24 = getelementptr nuw i8, ptr %5, i16 2
  %25 = load i16, ptr %24, align 2
  %26 = add i16 %25, %15
  store i16 %26, ptr %24, align 2
  %27 = icmp sgt i16 %26, 2815
  br i1 %27, label %28, label %10
28:
  store i16 2816, ptr %24, align 2
  %29 = ashr i16 %15, 2
  %30 = sub i16 %29, %15
  store i16 %30, ptr %12, align 2
  %31 = getelementptr nuw i8, ptr %5, i16 9
  %32 = load i8, ptr %31, align 1
  %33 = add i8 %32, 1
  store i8 %33, ptr %31, align 1
  br label %10
34:
  ret void
}

define internal void @"programs::blocks::run"() #3 {
  %1 = alloca [8 x i8], align 2
  %2 = alloca [8 x i8], align 2
  %3 = alloca [8 x i8], align 2
  %4 = alloca [8 x i8], align 2
  %5 = load i8, ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 2), align 2
  %6 = mul i8 %5, 5
  %7 = add i8 %6, 17
  store i8 %7, ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 2), align 2
  %8 = urem i8 %7, 5
  %9 = zext nneg i8 %8 to i16
  %10 = getelementptr nuw [4 x { i8, i8 }], ptr @"programs::blocks::run.data", i16 %9
  %11 = load i64, ptr %10, align 1
  store i64 %11, ptr %2, align 2
  br label %12
12:
  %13 = phi ptr [ %2, %0 ], [ %17, %16 ]
  %14 = phi i16 [ 0, %0 ], [ %23, %16 ]
  %15 = icmp samesign ult i16 %14, 4
  br i1 %15, label %16, label %24
16:
  %17 = getelementptr nuw i8, ptr %13, i16 2
  %18 = load i8, ptr %13, align 1
  %19 = getelementptr nuw i8, ptr %13, i16 1
  %20 = load i8, ptr %19, align 1
  %21 = getelementptr nuw { [2 x i8] }, ptr %1, i16 %14
  store i8 %20, ptr %21, align 2
  %22 = getelementptr nuw i8, ptr %21, i16 1
  store i8 %18, ptr %22, align 1
  %23 = add nuw nsw i16 %14, 1
  br label %12
24:
  %25 = load i64, ptr %1, align 2
  store i64 %25, ptr %4, align 2
  %26 = ptrtoint ptr %10 to i16
  %27 = ptrtoint ptr %4 to i16
  %28 = zext i16 %27 to i32
  %29 = shl nuw i32 %28, 16
  %30 = zext i16 %26 to i32
  %31 = or disjoint i32 %29, %30
  %32 = zext i32 %31 to i64
  %33 = shl nuw i64 %32, 32
  %34 = or disjoint i64 %33, 131072
  store i64 %34, ptr %3, align 2
  %35 = getelementptr nuw i8, ptr %3, i16 4
  br label %36
36:
  %37 = phi i16 [ 0, %24 ], [ %44, %135 ]
  %38 = phi ptr [ null, %24 ], [ %49, %135 ]
  %39 = phi i16 [ undef, %24 ], [ %50, %135 ]
  %40 = phi i8 [ undef, %24 ], [ %51, %135 ]
  %41 = phi i8 [ undef, %24 ], [ %52, %135 ]
  %42 = icmp eq i16 %37, 2
  br i1 %42, label %54, label %43
43:
  %44 = add nuw nsw i16 %37, 1
  store i16 %44, ptr %3, align 2
  %45 = getelementptr nuw ptr, ptr %35, i16 %37
  %46 = load ptr, ptr %45, align 2
  br label %47
47:
  %48 = phi i8 [ 0, %43 ], [ %139, %250 ]
  %49 = phi ptr [ %38, %43 ], [ %46, %250 ]
  %50 = phi i16 [ %39, %43 ], [ %228, %250 ]
  %51 = phi i8 [ %40, %43 ], [ %136, %250 ]
  %52 = phi i8 [ %41, %43 ], [ %169, %250 ]
  %53 = icmp eq ptr %49, null
  br label %135
54:
  %55 = phi ptr [ %38, %36 ]
  %56 = phi i8 [ %40, %36 ]
  %57 = phi i8 [ %41, %36 ]
  %58 = icmp eq ptr %55, null
  br i1 %58, label %82, label %59
59:
  %60 = add nuw nsw i8 %8, 1
  br label %61
61:
  %62 = phi i16 [ 0, %59 ], [ %66, %77 ]
  %63 = icmp eq i16 %62, 8
  br i1 %63, label %85, label %64
64:
  %65 = getelementptr nuw i8, ptr %55, i16 %62
  %66 = add nuw nsw i16 %62, 2
  %67 = getelementptr nuw i8, ptr %65, i16 1
  %68 = load i8, ptr %67, align 1
  %69 = add i8 %68, %57
  %70 = zext i8 %69 to i16
  %71 = icmp ult i8 %69, 18
  br i1 %71, label %72, label %76
72:
  %73 = load i8, ptr %65, align 1
  %74 = add i8 %73, %56
  %75 = icmp ult i8 %74, 10
  br i1 %75, label %77, label %81
76:
  call void @llvm.trap()
  unreachable
77:
  %78 = zext nneg i8 %74 to i16
  %79 = getelementptr nuw [10 x i8], ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i16 %70
  %80 = getelementptr nuw i8, ptr %79, i16 %78
  store i8 %60, ptr %80, align 1
  br label %61
81:
  call void @llvm.trap()
  unreachable
82:
  %83 = phi i16 [ %88, %86 ], [ 0, %54 ]
  %84 = icmp samesign ult i16 %83, 18
  br i1 %84, label %86, label %85
85:
  br label %89
86:
  %87 = getelementptr nuw [10 x i8], ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i16 %83
  call void @llvm.memset.p0.i16(ptr align 2 %87, i8 0, i16 10, i1 false)
  %88 = add nuw nsw i16 %83, 1
  br label %82
89:
  %90 = phi i16 [ 0, %85 ], [ %93, %133 ]
  %91 = icmp samesign ult i16 %90, 18
  br i1 %91, label %92, label %134
92:
  %93 = add nuw nsw i16 %90, 1
  %94 = getelementptr nuw [10 x i8], ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i16 %90
  br label %95
95:
  %96 = phi i16 [ 0, %92 ], [ %124, %123 ]
  %97 = icmp samesign ugt i16 %96, 6
  br i1 %97, label %110, label %98
98:
  %99 = getelementptr i8, ptr %94, i16 %96
  %100 = load i16, ptr %99, align 2
  %101 = getelementptr i8, ptr %99, i16 2
  %102 = load i16, ptr %101, align 2
  %103 = sub i16 256, %100
  %104 = or i16 %103, %100
  %105 = sub i16 256, %102
  %106 = or i16 %105, %102
  %107 = and i16 %104, -32640
  %108 = and i16 %107, %106
  %109 = icmp eq i16 %108, -32640
  br i1 %109, label %123, label %110
110:
  %111 = phi i16 [ %96, %98 ], [ %96, %95 ]
  %112 = getelementptr nuw i8, ptr %94, i16 %111
  %113 = sub nsw i16 10, %111
  br label %114
114:
  %115 = phi i16 [ 0, %110 ], [ %122, %121 ]
  %116 = icmp samesign ult i16 %115, %113
  br i1 %116, label %117, label %125
117:
  %118 = getelementptr nuw i8, ptr %112, i16 %115
  %119 = load i8, ptr %118, align 1
  %120 = icmp eq i8 %119, 0
  br i1 %120, label %133, label %121
121:
  %122 = add nuw nsw i16 %115, 1
  br label %114
123:
  %124 = add nuw nsw i16 %96, 4
  br label %95
125:
  %126 = mul nuw nsw i16 %90, 10
  call void @llvm.memmove.p0.p0.i16(ptr align 2 getelementptr nuw (i8, ptr @"BLOCKS", i16 14), ptr align 2 getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i16 %126, i1 false)
  call void @llvm.memset.p0.i16(ptr align 2 getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i8 0, i16 10, i1 false)
  %127 = load i8, ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 3), align 1
  %128 = add i8 %127, 1
  store i8 %128, ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 3), align 1
  %129 = zext i8 %128 to i16
  %130 = mul nuw nsw i16 %129, 10
  %131 = load i16, ptr @"BLOCKS", align 2
  %132 = add i16 %130, %131
  store i16 %132, ptr @"BLOCKS", align 2
  br label %133
133:
  br label %89
134:
  ret void
135:
  %136 = phi i8 [ %48, %47 ], [ %139, %171 ]
  %137 = icmp ult i8 %136, 10
  br i1 %137, label %138, label %36
138:
  %139 = add nuw nsw i8 %136, 1
  br label %140
140:
  %141 = phi i8 [ 0, %138 ], [ %146, %147 ]
  %142 = phi i8 [ undef, %138 ], [ %141, %147 ]
  %143 = phi i1 [ false, %138 ], [ true, %147 ]
  %144 = icmp samesign ult i8 %141, 18
  br i1 %144, label %145, label %168
145:
  %146 = add nuw nsw i8 %141, 1
  br label %147
147:
  %148 = phi i16 [ 0, %145 ], [ %152, %161 ]
  %149 = getelementptr nuw i8, ptr %46, i16 %148
  %150 = icmp eq i16 %148, 8
  br i1 %150, label %140, label %151
151:
  %152 = add nuw nsw i16 %148, 2
  %153 = getelementptr nuw i8, ptr %149, i16 1
  %154 = load i8, ptr %153, align 1
  %155 = add i8 %154, %141
  %156 = icmp ugt i8 %155, 17
  br i1 %156, label %168, label %157
157:
  %158 = load i8, ptr %149, align 1
  %159 = add i8 %158, %136
  %160 = icmp ult i8 %159, 10
  br i1 %160, label %161, label %168
161:
  %162 = zext nneg i8 %155 to i16
  %163 = getelementptr nuw [10 x i8], ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i16 %162
  %164 = zext nneg i8 %159 to i16
  %165 = getelementptr nuw i8, ptr %163, i16 %164
  %166 = load i8, ptr %165, align 1
  %167 = icmp eq i8 %166, 0
  br i1 %167, label %147, label %168
168:
  %169 = phi i8 [ %142, %151 ], [ %142, %161 ], [ %142, %157 ], [ %142, %140 ]
  %170 = phi i1 [ %143, %151 ], [ %143, %161 ], [ %143, %157 ], [ %143, %140 ]
  br i1 %170, label %172, label %171
171:
  br label %135
172:
  br label %173
173:
  %174 = phi i16 [ 0, %172 ], [ %178, %189 ]
  %175 = icmp eq i16 %174, 8
  br i1 %175, label %194, label %176
176:
  %177 = getelementptr nuw i8, ptr %46, i16 %174
  %178 = add nuw nsw i16 %174, 2
  %179 = getelementptr nuw i8, ptr %177, i16 1
  %180 = load i8, ptr %179, align 1
  %181 = add i8 %180, %169
  %182 = zext i8 %181 to i16
  %183 = icmp ult i8 %181, 18
  br i1 %183, label %184, label %188
184:
  %185 = load i8, ptr %177, align 1
  %186 = add i8 %185, %136
  %187 = icmp ult i8 %186, 10
  br i1 %187, label %189, label %193
188:
  call void @llvm.trap()
  unreachable
189:
  %190 = zext nneg i8 %186 to i16
  %191 = getelementptr nuw [10 x i8], ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i16 %182
  %192 = getelementptr nuw i8, ptr %191, i16 %190
  store i8 1, ptr %192, align 1
  br label %173
193:
  call void @llvm.trap()
  unreachable
194:
  %195 = phi i16 [ %218, %216 ], [ 18, %173 ]
  %196 = phi ptr [ %200, %216 ], [ getelementptr nuw (i8, ptr @"BLOCKS", i16 4), %173 ]
  %197 = phi i8 [ %221, %216 ], [ 0, %173 ]
  %198 = icmp samesign ult i16 %195, 2
  br i1 %198, label %222, label %199
199:
  %200 = getelementptr nuw i8, ptr %196, i16 10
  br label %201
201:
  %202 = phi i16 [ 0, %199 ], [ %206, %205 ]
  %203 = phi i16 [ 0, %199 ], [ %215, %205 ]
  %204 = icmp samesign ult i16 %202, 10
  br i1 %204, label %205, label %216
205:
  %206 = add nuw nsw i16 %202, 1
  %207 = getelementptr nuw i8, ptr %196, i16 %202
  %208 = getelementptr nuw i8, ptr %200, i16 %202
  %209 = load i8, ptr %207, align 1
  %210 = icmp ne i8 %209, 0
  %211 = load i8, ptr %208, align 1
  %212 = icmp eq i8 %211, 0
  %213 = select i1 %210, i1 %212, i1 false
  %214 = zext i1 %213 to i16
  %215 = add i16 %203, %214
  br label %201
216:
  %217 = phi i16 [ %203, %201 ]
  %218 = add nsw i16 %195, -1
  %219 = icmp ult i16 %217, 11
  %220 = trunc nuw nsw i16 %217 to i8
  %221 = add i8 %197, %220
  br label %194
222:
  %223 = phi i8 [ %197, %194 ]
  %224 = zext i8 %169 to i16
  %225 = mul nuw nsw i16 %224, 3
  %226 = zext i8 %223 to i16
  %227 = shl nuw nsw i16 %226, 3
  %228 = sub nsw i16 %225, %227
  br label %229
229:
  %230 = phi i16 [ 0, %222 ], [ %234, %245 ]
  %231 = icmp eq i16 %230, 8
  br i1 %231, label %250, label %232
232:
  %233 = getelementptr nuw i8, ptr %46, i16 %230
  %234 = add nuw nsw i16 %230, 2
  %235 = getelementptr nuw i8, ptr %233, i16 1
  %236 = load i8, ptr %235, align 1
  %237 = add i8 %236, %169
  %238 = zext i8 %237 to i16
  %239 = icmp ult i8 %237, 18
  br i1 %239, label %240, label %244
240:
  %241 = load i8, ptr %233, align 1
  %242 = add i8 %241, %136
  %243 = icmp ult i8 %242, 10
  br i1 %243, label %245, label %249
244:
  call void @llvm.trap()
  unreachable
245:
  %246 = zext nneg i8 %242 to i16
  %247 = getelementptr nuw [10 x i8], ptr getelementptr nuw (i8, ptr @"BLOCKS", i16 4), i16 %238
  %248 = getelementptr nuw i8, ptr %247, i16 %246
  store i8 0, ptr %248, align 1
  br label %229
249:
  call void @llvm.trap()
  unreachable
250:
  %251 = icmp sgt i16 %228, %50
  %252 = select i1 %53, i1 true, i1 %251
  br i1 %252, label %47, label %171
}

define internal void @"programs::fleet::run::{closure#0}"(ptr align 2 %0, ptr align 2 %1, ptr align 2 %2, i16 %3) #1 {
  %5 = zext i16 %3 to i64
  br label %6
6:
  %7 = phi i16 [ 0, %4 ], [ %11, %39 ]
  %8 = getelementptr nuw i8, ptr %0, i16 %7
  %9 = icmp eq i16 %7, 48
  br i1 %9, label %15, label %10
10:
  %11 = add nuw nsw i16 %7, 8
  %12 = getelementptr nuw i8, ptr %8, i16 6
  %13 = load i8, ptr %12, align 2
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %16, label %35
15:
  ret void
16:
  %17 = load i16, ptr @"FLEET", align 2
  %18 = mul i16 %17, 5
  %19 = add i16 %18, 12345
  %20 = lshr i16 %19, 7
  %21 = and i16 %20, 510
  %22 = add nsw i16 %21, -256
  %23 = mul i16 %19, 5
  %24 = add i16 %23, 12345
  store i16 %24, ptr @"FLEET", align 2
  %25 = lshr i16 %24, 8
  %26 = trunc nuw i16 %25 to i8
  %27 = and i8 %26, 3
  %28 = add nuw nsw i8 %27, 3
  %29 = zext nneg i8 %28 to i64
  %30 = shl nuw nsw i64 %29, 48
  %31 = zext i16 %22 to i64
  %32 = shl nuw nsw i64 %31, 16
  %33 = or disjoint i64 %30, %32
  %34 = or disjoint i64 %33, %5
  store i64 %34, ptr %8, align 2
  br label %39
35:
  %36 = load i16, ptr %2, align 2
  %37 = call i16 @"<programs::fleet::Ship>::fight"(ptr align 2 %8, ptr align 2 %1)
  %38 = call i16 @llvm.uadd.sat.i16(i16 %36, i16 %37)
  store i16 %38, ptr %2, align 2
  br label %39
39:
  br label %6
}

define internal void @"programs::words::run"() #3 {
  br label %1
1:
  %2 = phi i16 [ 0, %0 ], [ %9, %26 ]
  %3 = phi i16 [ 0, %0 ], [ %28, %26 ]
  %4 = getelementptr nuw i8, ptr @"programs::words::run.data", i16 %2
  %5 = icmp eq i16 %2, 116
  br i1 %5, label %6, label %8
6:
  %7 = phi i16 [ %3, %1 ]
  br label %42
8:
  %9 = add nuw nsw i16 %2, 1
  %10 = load i8, ptr %4, align 1
  %11 = zext i8 %10 to i16
  %12 = add nsw i16 %11, -1
  %13 = icmp ugt i16 %12, 3
  br i1 %13, label %19, label %14
14:
  %15 = getelementptr nuw { ptr, i16 }, ptr @"programs::words::run.data.1", i16 %12
  %16 = load ptr, ptr %15, align 2
  %17 = getelementptr nuw i8, ptr %15, i16 2
  %18 = load i16, ptr %17, align 2
  br label %19
19:
  %20 = phi ptr [ %16, %14 ], [ null, %8 ]
  %21 = phi i16 [ %18, %14 ], [ undef, %8 ]
  %22 = icmp eq ptr %20, null
  %23 = select i1 %22, ptr %4, ptr %20
  %24 = select i1 %22, i16 1, i16 %21
  %25 = getelementptr nuw i8, ptr %23, i16 %24
  br label %26
26:
  %27 = phi ptr [ %23, %19 ], [ %38, %32 ]
  %28 = phi i16 [ %3, %19 ], [ %40, %32 ]
  %29 = icmp eq ptr %27, %25
  br i1 %29, label %1, label %30
30:
  %31 = icmp ult i16 %28, 200
  br i1 %31, label %32, label %41
32:
  %33 = load i8, ptr %27, align 1
  %34 = add i8 %33, -97
  %35 = icmp ult i8 %34, 26
  %36 = select i1 %35, i8 32, i8 0
  %37 = xor i8 %36, %33
  %38 = getelementptr nuw i8, ptr %27, i16 1
  %39 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"WORDS", i16 4), i16 %28
  store i8 %37, ptr %39, align 1
  %40 = add nuw nsw i16 %28, 1
  br label %26
41:
  call void @llvm.trap()
  unreachable
42:
  %43 = phi i16 [ %47, %45 ], [ 0, %6 ]
  %44 = icmp samesign ult i16 %43, 12
  br i1 %44, label %45, label %48
45:
  %46 = getelementptr nuw [24 x i8], ptr getelementptr nuw (i8, ptr @"WORDS", i16 204), i16 %43
  call void @llvm.memset.p0.i16(ptr align 2 %46, i8 32, i16 24, i1 false)
  %47 = add nuw nsw i16 %43, 1
  br label %42
48:
  %49 = icmp ugt i16 %7, 200
  br i1 %49, label %50, label %51
50:
  call void @llvm.trap()
  unreachable
51:
  %52 = phi ptr [ %78, %181 ], [ getelementptr nuw (i8, ptr @"WORDS", i16 4), %48 ]
  %53 = phi i16 [ %79, %181 ], [ %7, %48 ]
  %54 = phi i1 [ %77, %181 ], [ false, %48 ]
  %55 = phi i16 [ %185, %181 ], [ 4, %48 ]
  %56 = phi i16 [ %87, %181 ], [ 0, %48 ]
  br i1 %54, label %89, label %57
57:
  %58 = getelementptr nuw i8, ptr %52, i16 %53
  br label %59
59:
  %60 = phi ptr [ %52, %57 ], [ %67, %66 ]
  %61 = phi i16 [ 0, %57 ], [ %68, %66 ]
  %62 = icmp eq ptr %60, %58
  br i1 %62, label %76, label %63
63:
  %64 = load i8, ptr %60, align 1
  %65 = icmp eq i8 %64, 32
  br i1 %65, label %69, label %66
66:
  %67 = getelementptr nuw i8, ptr %60, i16 1
  %68 = add i16 %61, 1
  br label %59
69:
  %70 = phi i16 [ %61, %63 ]
  %71 = phi i1 [ %62, %63 ]
  %72 = icmp ult i16 %70, %53
  %73 = add nuw nsw i16 %70, 1
  %74 = sub nuw nsw i16 %53, %73
  %75 = getelementptr nuw i8, ptr %52, i16 %73
  br label %76
76:
  %77 = phi i1 [ %71, %69 ], [ %62, %59 ]
  %78 = phi ptr [ %75, %69 ], [ %52, %59 ]
  %79 = phi i16 [ %74, %69 ], [ %53, %59 ]
  %80 = phi i16 [ %70, %69 ], [ %53, %59 ]
  %81 = icmp eq ptr %52, null
  br i1 %81, label %89, label %82
82:
  %83 = add nuw nsw i16 %80, %55
  %84 = icmp ugt i16 %83, 24
  %85 = select i1 %84, i16 4, i16 %55
  %86 = zext i1 %84 to i16
  %87 = add nuw nsw i16 %56, %86
  %88 = icmp samesign ult i16 %87, 12
  br i1 %88, label %174, label %186
89:
  %90 = phi i16 [ %56, %51 ], [ %56, %76 ]
  %91 = getelementptr nuw [24 x i8], ptr getelementptr nuw (i8, ptr @"WORDS", i16 204), i16 %90
  %92 = getelementptr nuw i8, ptr %91, i16 24
  br label %95
93:
  %94 = getelementptr nuw i8, ptr %96, i16 24
  br label %95
95:
  %96 = phi ptr [ getelementptr nuw (i8, ptr @"WORDS", i16 204), %89 ], [ %94, %93 ]
  %97 = icmp eq ptr %96, %92
  br i1 %97, label %113, label %98
98:
  %99 = load i16, ptr @"WORDS", align 2
  %100 = add i16 %99, 7
  store i16 %100, ptr @"WORDS", align 2
  %101 = getelementptr nuw i8, ptr %96, i16 3
  br label %102
102:
  %103 = phi ptr [ %101, %98 ], [ %107, %106 ]
  %104 = phi i16 [ %100, %98 ], [ %108, %106 ]
  %105 = icmp eq ptr %96, %103
  br i1 %105, label %93, label %106
106:
  %107 = getelementptr i8, ptr %103, i16 -1
  %108 = udiv i16 %104, 10
  %109 = mul i16 %108, 246
  %110 = add i16 %109, %104
  %111 = trunc i16 %110 to i8
  %112 = or disjoint i8 %111, 48
  store i8 %112, ptr %107, align 1
  br label %102
113:
  br label %114
114:
  %115 = phi i16 [ 288, %113 ], [ %138, %154 ]
  %116 = phi ptr [ getelementptr nuw (i8, ptr @"WORDS", i16 204), %113 ], [ %137, %154 ]
  %117 = phi i16 [ 0, %113 ], [ %157, %154 ]
  %118 = icmp eq i16 %115, 0
  br i1 %118, label %159, label %119
119:
  %120 = phi i16 [ %130, %129 ], [ %115, %114 ]
  %121 = phi ptr [ %125, %129 ], [ %116, %114 ]
  %122 = phi i16 [ %131, %129 ], [ 1, %114 ]
  %123 = icmp ult i16 %120, 2
  br i1 %123, label %132, label %124
124:
  %125 = getelementptr nuw i8, ptr %121, i16 1
  %126 = load i8, ptr %121, align 1
  %127 = load i8, ptr %125, align 1
  %128 = icmp eq i8 %126, %127
  br i1 %128, label %129, label %132
129:
  %130 = add nsw i16 %120, -1
  %131 = add i16 %122, 1
  br label %119
132:
  %133 = phi i16 [ %122, %124 ], [ %122, %119 ]
  %134 = icmp ugt i16 %133, %115
  br i1 %134, label %135, label %136
135:
  call void @llvm.trap()
  unreachable
136:
  %137 = getelementptr nuw i8, ptr %116, i16 %133
  %138 = sub nuw nsw i16 %115, %133
  %139 = icmp ugt i16 %133, 1
  br i1 %139, label %142, label %140
140:
  %141 = icmp eq i16 %133, 0
  br i1 %141, label %153, label %150
142:
  %143 = icmp ult i16 %117, 400
  br i1 %143, label %144, label %149
144:
  %145 = trunc i16 %133 to i8
  %146 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"WORDS", i16 492), i16 %117
  %147 = or i8 %145, -128
  store i8 %147, ptr %146, align 1
  %148 = add nuw nsw i16 %117, 1
  br label %150
149:
  call void @llvm.trap()
  unreachable
150:
  %151 = phi i16 [ %148, %144 ], [ %117, %140 ]
  %152 = icmp ult i16 %151, 400
  br i1 %152, label %154, label %158
153:
  call void @llvm.trap()
  unreachable
154:
  %155 = load i8, ptr %116, align 1
  %156 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"WORDS", i16 492), i16 %151
  store i8 %155, ptr %156, align 1
  %157 = add nuw nsw i16 %151, 1
  br label %114
158:
  call void @llvm.trap()
  unreachable
159:
  %160 = phi i16 [ %117, %114 ]
  %161 = icmp samesign eq i16 %160, 0
  br i1 %161, label %172, label %162
162:
  %163 = phi i16 [ %170, %162 ], [ 0, %159 ]
  %164 = phi i16 [ %169, %162 ], [ 0, %159 ]
  %165 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"WORDS", i16 492), i16 %163
  %166 = load i8, ptr %165, align 1
  %167 = call i16 @llvm.fshl.i16(i16 %164, i16 %164, i16 1)
  %168 = zext i8 %166 to i16
  %169 = xor i16 %167, %168
  %170 = add nuw i16 %163, 1
  %171 = icmp eq i16 %170, %160
  br i1 %171, label %172, label %162
172:
  %173 = phi i16 [ 0, %159 ], [ %169, %162 ]
  store i16 %173, ptr getelementptr nuw (i8, ptr @"WORDS", i16 2), align 2
  ret void
174:
  %175 = icmp ugt i16 %85, 24
  br i1 %175, label %176, label %177
176:
  call void @llvm.trap()
  unreachable
177:
  %178 = sub nuw nsw i16 24, %85
  %179 = icmp ugt i16 %80, %178
  br i1 %179, label %180, label %181
180:
  call void @llvm.trap()
  unreachable
181:
  %182 = getelementptr nuw [24 x i8], ptr getelementptr nuw (i8, ptr @"WORDS", i16 204), i16 %87
  %183 = getelementptr nuw i8, ptr %182, i16 %85
  call void @llvm.memcpy.p0.p0.i16(ptr align 1 %183, ptr align 1 %52, i16 %80, i1 false)
  %184 = add nuw nsw i16 %80, 1
  %185 = add nuw nsw i16 %184, %85
  br label %51
186:
  call void @llvm.trap()
  unreachable
}

define void @"sieve"() #7 {
  br label %1
1:
  %2 = phi i16 [ 4, %0 ], [ %18, %14 ]
  %3 = phi i16 [ 2, %0 ], [ %19, %14 ]
  %4 = phi i16 [ 7998, %0 ], [ %15, %14 ]
  %5 = icmp samesign ult i16 %2, 8000
  br i1 %5, label %6, label %27
6:
  %7 = getelementptr nuw i8, ptr @"SIEVE", i16 %3
  %8 = load i8, ptr %7, align 1, !range !{i8 0, i8 2}
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %14, label %10
10:
  %11 = phi i16 [ %26, %20 ], [ %2, %6 ]
  %12 = phi i16 [ %25, %20 ], [ %4, %6 ]
  %13 = icmp samesign ult i16 %11, 8000
  br i1 %13, label %20, label %14
14:
  %15 = phi i16 [ %4, %6 ], [ %12, %10 ]
  %16 = shl nuw nsw i16 %3, 1
  %17 = add nuw nsw i16 %2, 1
  %18 = add nuw nsw i16 %17, %16
  %19 = add nuw nsw i16 %3, 1
  br label %1
20:
  %21 = getelementptr nuw i8, ptr @"SIEVE", i16 %11
  %22 = load i8, ptr %21, align 1, !range !{i8 0, i8 2}
  %23 = xor i8 %22, 1
  %24 = zext nneg i8 %23 to i16
  %25 = sub i16 %12, %24
  store i8 1, ptr %21, align 1
  %26 = add nuw nsw i16 %11, %3
  br label %10
27:
  %28 = phi i16 [ %4, %1 ]
  store i16 %28, ptr getelementptr nuw (i8, ptr @"SIEVE", i16 8000), align 2
  ret void
}

define void @"sort"() #7 {
  br label %1
1:
  %2 = phi i16 [ 1, %0 ], [ %5, %18 ]
  %3 = icmp samesign ult i16 %2, 24
  br i1 %3, label %4, label %27
4:
  %5 = add nuw nsw i16 %2, 1
  %6 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %2
  %7 = load i8, ptr %6, align 1
  %8 = getelementptr nuw i8, ptr %6, i16 1
  %9 = load i8, ptr %8, align 1
  br label %10
10:
  %11 = phi i16 [ %2, %4 ], [ %14, %22 ]
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %18, label %13
13:
  %14 = add nsw i16 %11, -1
  %15 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %14
  %16 = load i8, ptr %15, align 1
  %17 = icmp ugt i8 %16, %7
  br i1 %17, label %22, label %18
18:
  %19 = phi i16 [ %11, %13 ], [ 0, %10 ]
  %20 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %19
  store i8 %7, ptr %20, align 1
  %21 = getelementptr nuw i8, ptr %20, i16 1
  store i8 %9, ptr %21, align 1
  br label %1
22:
  %23 = getelementptr nuw i8, ptr %15, i16 1
  %24 = load i8, ptr %23, align 1
  %25 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %11
  store i8 %16, ptr %25, align 1
  %26 = getelementptr nuw i8, ptr %25, i16 1
  store i8 %24, ptr %26, align 1
  br label %10
27:
  ret void
}

define void @"states"() #7 {
  br label %1
1:
  %2 = phi ptr [ getelementptr nuw (i8, ptr @"STATES", i16 4), %0 ], [ %5, %46 ]
  %3 = icmp eq ptr %2, getelementptr nuw (i8, ptr @"STATES", i16 52)
  br i1 %3, label %79, label %4
4:
  %5 = getelementptr nuw i8, ptr %2, i16 3
  %6 = getelementptr nuw i8, ptr %2, i16 2
  %7 = load i8, ptr %6, align 1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"STATES", i16 2), align 2
  %9 = zext i8 %7 to i32
  %10 = zext i8 %8 to i32
  %11 = sub nsw i32 %9, %10
  %12 = call i32 @llvm.abs.i32(i32 %11, i1 true)
  %13 = trunc nuw i32 %12 to i8
  %14 = load i8, ptr %2, align 1, !range !{i8 0, i8 5}
  %15 = getelementptr nuw i8, ptr %2, i16 1
  switch i8 %14, label %16 [
    i8 0, label %17
    i8 1, label %20
    i8 2, label %22
    i8 3, label %24
    i8 4, label %27
  ]
16:
  unreachable
17:
  %18 = load i8, ptr %15, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %33, label %44
20:
  %21 = icmp ult i8 %13, 40
  br i1 %21, label %46, label %49
22:
  %23 = icmp ult i8 %13, 8
  br i1 %23, label %46, label %56
24:
  %25 = load i8, ptr %15, align 1
  %26 = icmp eq i8 %25, 3
  br i1 %26, label %74, label %77
27:
  %28 = load i8, ptr %15, align 1
  %29 = icmp eq i8 %28, 0
  %30 = add i8 %28, -1
  %31 = select i1 %29, i8 20, i8 %30
  %32 = select i1 %29, i8 2, i8 4
  br label %46
33:
  %34 = load i16, ptr @"STATES", align 2
  %35 = shl i16 %34, 7
  %36 = xor i16 %35, %34
  %37 = lshr i16 %36, 9
  %38 = xor i16 %37, %36
  %39 = shl i16 %38, 8
  %40 = xor i16 %39, %38
  store i16 %40, ptr @"STATES", align 2
  %41 = and i16 %38, 1
  %42 = icmp eq i16 %41, 0
  %43 = select i1 %42, i8 1, i8 -1
  br label %46
44:
  %45 = add i8 %18, -1
  br label %46
46:
  %47 = phi i8 [ %43, %33 ], [ %45, %44 ], [ %31, %27 ], [ %55, %49 ], [ 50, %20 ], [ %68, %59 ], [ %73, %69 ], [ 10, %74 ], [ %78, %77 ], [ 0, %22 ]
  %48 = phi i8 [ 1, %33 ], [ 0, %44 ], [ %32, %27 ], [ 1, %49 ], [ 2, %20 ], [ 0, %59 ], [ 2, %69 ], [ 4, %74 ], [ 3, %77 ], [ 3, %22 ]
  store i8 %48, ptr %2, align 1
  store i8 %47, ptr %15, align 1
  br label %1
49:
  %50 = load i8, ptr %15, align 1
  %51 = add i8 %50, %7
  store i8 %51, ptr %6, align 1
  %52 = add i8 %51, -16
  %53 = icmp ult i8 %52, -48
  %54 = sub i8 0, %50
  %55 = select i1 %53, i8 %50, i8 %54
  br label %46
56:
  %57 = load i8, ptr %15, align 1
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %59, label %69
59:
  %60 = load i16, ptr @"STATES", align 2
  %61 = shl i16 %60, 7
  %62 = xor i16 %61, %60
  %63 = lshr i16 %62, 9
  %64 = xor i16 %63, %62
  %65 = shl i16 %64, 8
  %66 = xor i16 %65, %64
  store i16 %66, ptr @"STATES", align 2
  %67 = trunc i16 %64 to i8
  %68 = and i8 %67, 31
  br label %46
69:
  %70 = icmp ult i8 %7, %8
  %71 = select i1 %70, i8 2, i8 -2
  %72 = add i8 %71, %7
  store i8 %72, ptr %6, align 1
  %73 = add i8 %57, -1
  br label %46
74:
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"STATES", i16 3), align 1
  %76 = call i8 @llvm.usub.sat.i8(i8 %75, i8 1)
  store i8 %76, ptr getelementptr nuw (i8, ptr @"STATES", i16 3), align 1
  br label %46
77:
  %78 = add i8 %25, 1
  br label %46
79:
  ret void
}

define void @"tiles"() #8 {
  br label %1
1:
  %2 = phi ptr [ getelementptr nuw (i8, ptr @"TILES", i16 2304), %0 ], [ %5, %76 ]
  %3 = icmp eq ptr %2, getelementptr nuw (i8, ptr @"TILES", i16 2368)
  br i1 %3, label %77, label %4
4:
  %5 = getelementptr nuw i8, ptr %2, i16 4
  %6 = load i16, ptr %2, align 2
  %7 = getelementptr nuw i8, ptr %2, i16 2
  %8 = load i8, ptr %7, align 2
  %9 = icmp ult i16 %6, 512
  br i1 %9, label %11, label %10
10:
  call void @llvm.trap()
  unreachable
11:
  %12 = add i8 %8, 16
  %13 = lshr i16 %6, 3
  %14 = lshr i8 %12, 3
  %15 = zext nneg i8 %14 to i16
  %16 = getelementptr nuw [64 x i8], ptr @"TILES", i16 %15
  %17 = getelementptr nuw i8, ptr %16, i16 %13
  %18 = load i8, ptr %17, align 1
  %19 = zext i8 %18 to i16
  %20 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %19
  %21 = load i8, ptr %20, align 1
  %22 = and i8 %21, 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %39
24:
  %25 = icmp samesign ult i16 %6, 497
  br i1 %25, label %27, label %26
26:
  call void @llvm.trap()
  unreachable
27:
  %28 = add nuw nsw i16 %6, 15
  %29 = lshr i16 %28, 3
  %30 = getelementptr nuw i8, ptr %16, i16 %29
  %31 = load i8, ptr %30, align 1
  %32 = zext i8 %31 to i16
  %33 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %32
  %34 = load i8, ptr %33, align 1
  %35 = and i8 %34, 1
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %37, label %39
37:
  %38 = add i8 %8, 2
  store i8 %38, ptr %7, align 2
  br label %76
39:
  %40 = getelementptr nuw i8, ptr %2, i16 3
  %41 = load i8, ptr %40, align 1
  %42 = icmp slt i8 %41, 0
  %43 = select i1 %42, i16 -1, i16 16
  %44 = add nsw i16 %43, %6
  %45 = icmp ult i16 %44, 512
  br i1 %45, label %47, label %46
46:
  call void @llvm.trap()
  unreachable
47:
  %48 = lshr i16 %44, 3
  %49 = lshr i8 %8, 3
  %50 = zext nneg i8 %49 to i16
  %51 = getelementptr nuw [64 x i8], ptr @"TILES", i16 %50
  %52 = getelementptr nuw i8, ptr %51, i16 %48
  %53 = load i8, ptr %52, align 1
  %54 = zext i8 %53 to i16
  %55 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %54
  %56 = load i8, ptr %55, align 1
  %57 = and i8 %56, 1
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %59, label %74
59:
  %60 = add i8 %8, 15
  %61 = lshr i8 %60, 3
  %62 = zext nneg i8 %61 to i16
  %63 = getelementptr nuw [64 x i8], ptr @"TILES", i16 %62
  %64 = getelementptr nuw i8, ptr %63, i16 %48
  %65 = load i8, ptr %64, align 1
  %66 = zext i8 %65 to i16
  %67 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %66
  %68 = load i8, ptr %67, align 1
  %69 = and i8 %68, 1
  %70 = icmp eq i8 %69, 0
  br i1 %70, label %71, label %74
71:
  %72 = sext i8 %41 to i16
  %73 = add nsw i16 %6, %72
  store i16 %73, ptr %2, align 2
  br label %76
74:
  %75 = sub i8 0, %41
  store i8 %75, ptr %40, align 1
  br label %76
76:
  br label %1
77:
  ret void
}

define void @"words"() #4 {
  call void @"programs::words::run"()
  ret void
}
